gridjudge_module(report gridjudge::batch gridjudge::grading gridjudge::profiling gridjudge::stress)
