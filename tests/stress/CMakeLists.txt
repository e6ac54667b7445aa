gridjudge_tests(stress gridjudge::stress)
