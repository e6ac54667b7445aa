# From the bottom up: a module can stand only on those before it.
foreach(module core problem source sandbox native grammar dataset batch submissions judge strength
               explain package verify export profiling report jobs)
  add_subdirectory(${module})
endforeach()
