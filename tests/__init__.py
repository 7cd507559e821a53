"""Run a suite from the top folder, as in `python3 -m tests.system.case FILE`."""
