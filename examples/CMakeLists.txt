add_executable(my_bot my_bot.cpp)
target_link_libraries(my_bot PRIVATE wakka_games)
wakka_settings(my_bot)

add_test(NAME examples.my_bot COMMAND my_bot)
set_tests_properties(examples.my_bot PROPERTIES PASS_REGULAR_EXPRESSION "[1-9][0-9][0-9][0-9]+ points")
