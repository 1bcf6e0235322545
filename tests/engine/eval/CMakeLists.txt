inarow_tests(LINKS inarow_engine)
