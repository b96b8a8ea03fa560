"""However scripts/grade is stopped, it leaves no solution running and no scratch folder."""
import os
import select
import signal
import unittest

from support import GRADE, PATIENCE, TestCase, environment, start


def heed_signals():
    """The tests may run in the background, or under nohup."""
    for number in (signal.SIGINT, signal.SIGHUP):
        signal.signal(number, signal.SIG_DFL)


class Stopping(TestCase):
    def setUp(self):
        super().setUp()
        self.scratch = self.folder / "scratch"
        self.scratch.mkdir()
        # Solutions hold this pipe open as long as they live.
        self.alive = self.folder / "alive"
        os.mkfifo(self.alive)
        hang = f"""import os, signal, time
for number in (signal.SIGINT, signal.SIGTERM, signal.SIGHUP):
    signal.signal(number, signal.SIG_IGN)
pipe = os.open({str(self.alive)!r}, os.O_WRONLY)
if os.fork():
    os.write(pipe, b".")
time.sleep(9999)
""".encode()
        self.sources = [self.write(name, hang) for name in ("a.py", "b.py")]

    def stop(self, words, number, presses=1):
        alive = os.open(self.alive, os.O_RDONLY | os.O_NONBLOCK)
        self.addCleanup(os.close, alive)
        with start(GRADE, "--time-limit=9999", "--jobs=2", *words, start_new_session=True,
                   env=environment(TMPDIR=self.scratch), preexec_fn=heed_signals) as grader:
            self.assertTrue(select.select([alive], [], [], PATIENCE)[0])
            for _ in range(presses):
                os.killpg(grader.pid, number)
            self.assertNotIn(b"Traceback", grader.communicate(timeout=PATIENCE)[1])
        while True:
            self.assertTrue(select.select([alive], [], [], PATIENCE)[0], "a solution lives on")
            if not os.read(alive, 99):
                return grader.returncode

    def test_each_signal_in_each_form(self):
        for words in (self.sources, self.sources[:1], ["python3", self.sources[0]]):
            for number, presses, status in [(signal.SIGINT, 1, 130), (signal.SIGINT, 2000, 130),
                                            (signal.SIGTERM, 1, -signal.SIGTERM),
                                            (signal.SIGHUP, 1, -signal.SIGHUP)]:
                with self.subTest(words=words, signal=number, presses=presses):
                    self.assertEqual(self.stop(words, number, presses), status)
                    self.assertEqual(list(self.scratch.iterdir()), [])

    def test_an_older_file_of_marks_is_left_as_it_was(self):
        marks = self.write("marks.csv", b"older")
        self.assertEqual(self.stop([*self.sources, "--csv", marks], signal.SIGINT), 130)
        self.assertEqual(marks.read_bytes(), b"older")

    def test_no_solution_outlives_a_killed_grader(self):
        self.assertEqual(self.stop(self.sources, signal.SIGKILL), -signal.SIGKILL)


if __name__ == "__main__":
    unittest.main()
