# 64-bit Arm Linux, with Debian's cross compiler. scripts/cross.sh unpacks the libraries in WAKKA_LIBRARIES.
set(CMAKE_SYSTEM_NAME Linux)
set(CMAKE_SYSTEM_PROCESSOR aarch64)
set(CMAKE_CXX_COMPILER aarch64-linux-gnu-g++)
set(CMAKE_CROSSCOMPILING_EMULATOR qemu-aarch64 -cpu cortex-a72 -L /usr/aarch64-linux-gnu)
set(CMAKE_FIND_ROOT_PATH ${WAKKA_LIBRARIES})
set(CMAKE_FIND_ROOT_PATH_MODE_INCLUDE ONLY)
set(CMAKE_FIND_ROOT_PATH_MODE_LIBRARY ONLY)
set(CMAKE_FIND_ROOT_PATH_MODE_PACKAGE ONLY)
# Its .so is a link that leads out of the folder.
set(ZLIB_LIBRARY ${WAKKA_LIBRARIES}/lib/aarch64-linux-gnu/libz.so.1 CACHE FILEPATH "")
