"""Run one unittest module and report in TAP, which Meson reads.

Usage: python3 tests/tap_runner.py path/to/test_module.py [TEST ...]

TEST is a class or Class.method. The module's folder and this one are
importable.
"""

import importlib
import pathlib
import sys
import unittest


class TapResult(unittest.TestResult):
    """Prints one line a test, however many of its subtests fail."""

    def __init__(self):
        super().__init__()
        self.lines = 0
        self.running = None
        self.problems = []
        self.directive = ""

    def startTest(self, test):
        super().startTest(test)
        self.running = test

    def stopTest(self, test):
        super().stopTest(test)
        self.running = None
        self.report(test)

    def report(self, test):
        self.lines += 1
        verdict = "not ok" if self.problems else "ok"
        directive = "" if self.problems else self.directive
        name = test.id().replace("#", "")
        print(f"{verdict} {self.lines} {name}{directive}", flush=True)
        # Meson shows standard error when a test fails.
        for problem in self.problems:
            print(problem, file=sys.stderr, flush=True)
        self.problems = []
        self.directive = ""

    def report_if_fixture(self, test):
        """setUpClass and its kin fail or skip outside any test."""
        if self.running is None:
            self.report(test)

    def note_problem(self, test, error):
        self.problems.append(
            f"{test}\n{self._exc_info_to_string(error, test)}")
        self.report_if_fixture(test)

    def addError(self, test, err):
        super().addError(test, err)
        self.note_problem(test, err)

    def addFailure(self, test, err):
        super().addFailure(test, err)
        self.note_problem(test, err)

    def addSubTest(self, test, subtest, err):
        super().addSubTest(test, subtest, err)
        if err is not None:
            self.note_problem(subtest, err)

    def addUnexpectedSuccess(self, test):
        super().addUnexpectedSuccess(test)
        self.problems.append(f"{test} passed but is marked as failing")

    def addSkip(self, test, reason):
        super().addSkip(test, reason)
        self.directive = f" # SKIP {reason}"
        self.report_if_fixture(test)


def main(arguments):
    if not arguments:
        print(__doc__, file=sys.stderr)
        return 2

    path = pathlib.Path(arguments[0]).resolve()
    sys.dont_write_bytecode = True
    sys.path.insert(0, str(path.parent))
    module = importlib.import_module(path.stem)
    loader = unittest.defaultTestLoader
    if arguments[1:]:
        suite = loader.loadTestsFromNames(arguments[1:], module)
    else:
        suite = loader.loadTestsFromModule(module)

    result = TapResult()
    suite.run(result)
    if result.lines == 0:
        print(f"Bail out! {path.name} holds no tests")
        return 1
    print(f"1..{result.lines}")
    return 0 if result.wasSuccessful() else 1


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
