"""Work on saved or scripted chats: replay, `proxy check`, judge audits and the benchmarks' file formats."""
