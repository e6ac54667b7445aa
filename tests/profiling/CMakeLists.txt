gridjudge_tests(profiling gridjudge::profiling)
