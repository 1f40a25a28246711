# shellcheck shell=bash disable=SC2034,SC2154
# Building for Windows on Debian. Source it after common.sh.

packages_for_windows=(g++-mingw-w64-x86-64-posix libz-mingw-w64-dev googletest dpkg-dev make)
packages_for_wine=(wine wine64)

# Unpacks Debian's source packages in the current folder. apt gets a list of its own, so the machine's stays as it is.
fetch_sources() {
  local mirror lists=$PWD/apt
  # shellcheck disable=SC2016
  mirror=$(apt-get indextargets --format '$(REPO_URI)' 'Origin: Debian' 'Codename: bookworm' | head -n 1)
  if [[ -z $mirror ]]; then
    say "This takes libraries from Debian 12's archive, which apt does not list here. On Debian 12, run: apt-get update"
    exit 1
  fi
  mkdir -p "$lists/partial" "$lists/none"
  echo "deb-src [signed-by=/usr/share/keyrings/debian-archive-keyring.gpg] $mirror bookworm main" >"$lists.list"
  local apt=(apt-get -oDir::Etc::SourceList="$lists.list" -oDir::Etc::SourceParts="$lists/none" -oDir::Cache="$lists"
    -oDir::State::Lists="$lists" -oDir::State::Status=/dev/null)
  quietly "${apt[@]}" update
  quietly "${apt[@]}" source "$@"
}

# need_libraries NAME FUNCTION: sets $libraries to a folder in the cache, which FUNCTION fills if it has changed.
need_libraries() {
  libraries=$cache/$1
  local recipe
  recipe=$(declare -f "$2")
  [[ $(cat "$libraries/.recipe" 2>/dev/null) == "$recipe" ]] && return
  rm -rf "$libraries"
  mkdir -p "$libraries/work"
  pushd "$libraries/work" >/dev/null || exit
  "$2"
  popd >/dev/null || exit
  rm -r "$libraries/work"
  echo "$recipe" >"$libraries/.recipe"
}

# install_for_windows SOURCE-FOLDER [CMAKE OPTION...]
install_for_windows() {
  local folder=build-${1##*/}
  quietly cmake -G Ninja -B "$folder" --toolchain "$root/cmake/toolchains/windows.cmake" -DCMAKE_BUILD_TYPE=MinSizeRel \
    --install-prefix "$libraries" -DBUILD_SHARED_LIBS=OFF -S "$@"
  quietly cmake --build "$folder" --target install --parallel "$cores"
}

# Debian has none of these built for Windows.
build_windows_libraries() {
  say "Building SDL and the other libraries for Windows, which takes a few minutes once."
  fetch_sources libsdl2 libpng1.6 giflib pugixml libzstd libzip
  fetch_sources --tar-only qr-code-generator # As its makers released it, since it needs no patch.
  mkdir qr
  tar xf qr-code-generator_*.orig.tar.* -C qr --strip-components 1
  install_for_windows libsdl2-*+dfsg -DSDL_SHARED=OFF -DSDL_TEST=OFF \
    -DSDL_{HAPTIC,SENSOR,POWER,LOCALE,MISC,FILESYSTEM,OPENGLES,VULKAN,OFFSCREEN}=OFF # Wakka uses none of these.
  install_for_windows libpng1.6-1* -DPNG_SHARED=OFF -DPNG_TESTS=OFF -DPNG_EXECUTABLES=OFF
  install_for_windows pugixml-1*
  install_for_windows libzip-1* -DENABLE_{COMMONCRYPTO,GNUTLS,MBEDTLS,OPENSSL,WINDOWS_CRYPTO,BZIP2,LZMA}=OFF \
    -DBUILD_{TOOLS,REGRESS,EXAMPLES,DOC}=OFF
  quietly make -C libzstd-1*/lib libzstd.a ZSTD_LIB_{COMPRESSION,DICTBUILDER,DEPRECATED}=0 ZSTD_LEGACY_SUPPORT=0 \
    ZSTD_NO_ASM=1 CFLAGS=-Os CC=x86_64-w64-mingw32-gcc-posix AR=x86_64-w64-mingw32-ar
  quietly make -C giflib-5* libgif.a CC=x86_64-w64-mingw32-gcc-posix AR=x86_64-w64-mingw32-ar
  quietly make -C qr/cpp libqrcodegencpp.a CXX=x86_64-w64-mingw32-g++-posix AR=x86_64-w64-mingw32-ar
  install -D -t "$libraries/include/qrcodegen" qr/cpp/qrcodegen.hpp
  cp qr/cpp/libqrcodegencpp.a giflib-5*/libgif.a libzstd-1*/lib/libzstd.a "$libraries/lib"
  cp giflib-5*/gif_lib.h libzstd-1*/lib/zstd.h "$libraries/include"
}

build_windows_test_libraries() {
  install_for_windows /usr/src/googletest -DCMAKE_CXX_FLAGS_MINSIZEREL=-O0 -DCMAKE_CXX_FLAGS=-Wa,-mbig-obj
}

# build_for_windows "TARGET..." [CMAKE OPTION...]
build_for_windows() {
  need_packages "${packages_to_play[@]}" "${packages_for_windows[@]}"
  need_libraries windows build_windows_libraries
  local folders=$libraries
  if [[ $1 != wakka ]]; then
    need_libraries windows-tests build_windows_test_libraries
    folders+=";$libraries"
  fi
  build windows "$@" -DWAKKA_LIBRARIES="$folders"
}
