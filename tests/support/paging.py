"""Reads a list from the store to its end."""


def every_page(harness, query, *arguments, after=None, **options):
    page = harness.pipeline.store.read(lambda db: query(db, *arguments, after=after, **options))
    return page.items + (every_page(harness, query, *arguments, after=page.next, **options) if page.next else [])
