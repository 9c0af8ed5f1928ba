add_subdirectory(problem)
add_subdirectory(campaign)
add_subdirectory(report)
add_subdirectory(init)
