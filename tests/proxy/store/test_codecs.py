from monitors.conversation.thread import Thread
from proxy.store import codecs


def test_a_spare_thread_is_given_out_once_so_that_a_rollback_cannot_leave_it_changed():
    spares, thread = codecs.SpareThreads(), Thread("first")
    text = codecs.write_thread(thread)
    spares.leave(text, thread)
    assert spares.take(text) is thread
    thread.head = "rolled back"
    assert spares.take(text) == Thread("first")


def test_a_thread_that_another_replica_changed_is_read_afresh():
    spares = codecs.SpareThreads()
    spares.leave(codecs.write_thread(Thread("ours")), Thread("ours"))
    assert spares.take(codecs.write_thread(Thread("theirs"))) == Thread("theirs")


def test_the_oldest_spares_make_room():
    spares, threads = codecs.SpareThreads(), [Thread(letter * 900_000) for letter in "abc"]
    for thread in threads:
        spares.leave(codecs.write_thread(thread), thread)
    assert [spares.take(codecs.write_thread(thread)) is thread for thread in threads] == [False, True, True]
