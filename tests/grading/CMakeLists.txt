gridjudge_tests(grading gridjudge::report)
