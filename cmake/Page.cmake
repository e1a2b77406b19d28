# Embeds the HTML page: src/report/page/web/page.html, with the files that it links to written into it.
# Included, this adds the build step. The step runs this file again, as a script.

if(NOT CMAKE_SCRIPT_MODE_FILE)
  file(GLOB page_sources CONFIGURE_DEPENDS src/report/page/web/*)
  add_custom_command(
    OUTPUT ${PROJECT_BINARY_DIR}/page_text.c
    COMMAND ${CMAKE_COMMAND} -DWEB=${PROJECT_SOURCE_DIR}/src/report/page/web
            -DOUTPUT=${PROJECT_BINARY_DIR}/page_text.c -P ${CMAKE_CURRENT_LIST_FILE}
    DEPENDS ${page_sources} ${CMAKE_CURRENT_LIST_FILE}
    COMMENT "Embedding src/report/page/web"
    VERBATIM)
  target_sources(bbsched_core PRIVATE ${PROJECT_BINARY_DIR}/page_text.c)
  return()
endif()

file(READ ${WEB}/page.html page)
file(GLOB names RELATIVE ${WEB} ${WEB}/*.css ${WEB}/*.js)
foreach(name ${names})
  file(READ ${WEB}/${name} text)
  string(REPLACE "<link rel=\"stylesheet\" href=\"${name}\">" "<style>\n${text}</style>" page "${page}")
  string(REPLACE "<script src=\"${name}\"></script>" "<script>\n${text}</script>" page "${page}")
endforeach()

string(HEX "${page}" digits)
string(REGEX REPLACE "(................................)" "\\1\n" digits "${digits}")
string(REGEX REPLACE "([0-9a-f][0-9a-f])" "0x\\1," bytes "${digits}")
file(WRITE ${OUTPUT} "const unsigned char page_text[] = {\n${bytes}0};\n")
