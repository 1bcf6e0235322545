inarow_tests(LINKS inarow_play inarow_text)
