inarow_tests(LINKS inarow_session)
