# The modules from the bottom up, each with those that it stands on. docs/internals.md says what they
# hold. Every case of a batch passes through the HOT ones, so they are fully optimised. The others
# mostly wait for programs and files, and compile faster when optimised lightly.
gridjudge_module(core HOT USES fmt::fmt Boost::json TBB::tbb ICU::uc PkgConfig::XxHash)
gridjudge_module(problem HOT ON core)
gridjudge_module(dataset HOT ON problem)
gridjudge_module(batch HOT ON dataset)
gridjudge_module(native HOT ON problem)
gridjudge_module(grammar ON core USES PkgConfig::Gmp)
gridjudge_module(source ON problem)
gridjudge_module(testlib ON source)
gridjudge_module(sandbox ON core USES PkgConfig::Seccomp PkgConfig::Acl)
gridjudge_module(submissions ON source USES PkgConfig::Yaml ${CMAKE_DL_LIBS})
gridjudge_module(judge ON dataset sandbox submissions testlib)
gridjudge_module(strength ON batch grammar judge)
gridjudge_module(drawing ON grammar judge)
gridjudge_module(explain ON judge)
gridjudge_module(package ON drawing native strength USES PkgConfig::Pugixml)
gridjudge_module(verify ON package)
gridjudge_module(export ON package)
gridjudge_module(profiling ON batch)
gridjudge_module(report ON explain profiling verify USES PkgConfig::Pugixml ${Csv_LIBRARY})
gridjudge_module(jobs ON export report)

gridjudge_embed(source languages source/languages.json)
gridjudge_embed(testlib testlib_header testlib/header/*.h)
gridjudge_embed(judge hosts judge/run/hosts/*.java judge/run/hosts/*.py)
gridjudge_embed(judge probes judge/run/probes/*.h judge/run/probes/*.java judge/run/probes/*.py)
gridjudge_embed(drawing scribe BUILT gridjudge-scribe)
gridjudge_embed(drawing scribe_sources
  ../tools/scribe/*pp drawing/protocol.hpp core/random.hpp grammar/writing/habit.hpp)
gridjudge_embed(sandbox supervisor BUILT gridjudge-supervisor)
gridjudge_embed(package packages ../datasets/library/* ../datasets/starter/*)
gridjudge_embed(report page_assets report/html/assets/*)
gridjudge_embed(jobs autograder jobs/autograder/*.sh)

target_include_directories(gridjudge_core SYSTEM PUBLIC ${Highway_INCLUDE_DIRS})
target_include_directories(gridjudge_submissions SYSTEM PRIVATE ${Archive_INCLUDE_DIRS})
# A reference solver is twice as fast where the compiler sees none of the faults that override it.
file(GLOB reference_solvers CONFIGURE_DEPENDS native/*/rules/reference.cpp)
set_property(SOURCE ${reference_solvers} PROPERTY SKIP_UNITY_BUILD_INCLUSION ON)

string(STRIP "${CMAKE_BUILD_TYPE} ${GRIDJUDGE_SANITIZE}" build_type)
set_property(SOURCE core/system/machine.cpp PROPERTY COMPILE_DEFINITIONS
  "GRIDJUDGE_VERSION=\"${PROJECT_VERSION}\"" "GRIDJUDGE_BUILD_TYPE=\"${build_type}\""
  "GRIDJUDGE_COMPILER=\"${CMAKE_CXX_COMPILER_ID} ${CMAKE_CXX_COMPILER_VERSION}\"")
