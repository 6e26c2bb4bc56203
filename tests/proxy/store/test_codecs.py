from monitors.conversation.thread import Thread
from proxy.store import codecs


def test_a_spare_thread_is_given_out_once_so_that_a_rollback_cannot_leave_it_changed():
    thread_cache, thread = codecs.ThreadCache(), Thread("first")
    text = codecs.write_thread(thread)
    thread_cache.leave(text, thread)
    assert thread_cache.take(text) is thread
    thread.head = "rolled back"
    assert thread_cache.take(text) == Thread("first")


def test_a_thread_that_another_replica_changed_is_read_afresh():
    thread_cache = codecs.ThreadCache()
    thread_cache.leave(codecs.write_thread(Thread("ours")), Thread("ours"))
    assert thread_cache.take(codecs.write_thread(Thread("theirs"))) == Thread("theirs")


def test_the_oldest_spares_make_room():
    thread_cache, threads = codecs.ThreadCache(), [Thread(letter * 900_000) for letter in "abc"]
    for thread in threads:
        thread_cache.leave(codecs.write_thread(thread), thread)
    assert [thread_cache.take(codecs.write_thread(thread)) is thread for thread in threads] == [False, True, True]
