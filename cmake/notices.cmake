# Installs the copyright notices of libraries that are built into the program, from the Debian packages named.
function(wakka_install_notices destination)
  foreach(package IN LISTS ARGN)
    string(REGEX REPLACE "-dev$" "" name ${package})
    install(FILES /usr/share/doc/${package}/copyright DESTINATION ${destination} RENAME ${name}.txt OPTIONAL)
  endforeach()
endfunction()
