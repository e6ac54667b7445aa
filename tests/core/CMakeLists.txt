gridjudge_tests(core)
