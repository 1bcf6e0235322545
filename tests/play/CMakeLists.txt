inarow_tests(LINKS inarow_play)
