# A project of its own: copy it and my_bot.cpp. It uses an installed Wakka, or fetches one with -DWAKKA_GIT=URL.
cmake_minimum_required(VERSION 3.25)
project(my_bot LANGUAGES CXX)

if(WAKKA_GIT)
  include(FetchContent)
  FetchContent_Declare(wakka GIT_REPOSITORY ${WAKKA_GIT} GIT_TAG main)
  FetchContent_MakeAvailable(wakka)
elseif(NOT TARGET wakka::engine)
  find_package(wakka 1.0 REQUIRED)
endif()

add_executable(my_bot my_bot.cpp)
target_link_libraries(my_bot PRIVATE wakka::engine)
