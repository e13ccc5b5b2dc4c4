/* Answers libheif in place of x265: there is no encoder. GET_API is the name that it calls. */

#ifdef _WIN32
#define EXPORT __declspec(dllexport)
#else
#define EXPORT
#endif

EXPORT const void *GET_API(int bit_depth) { return 0; }
EXPORT void x265_cleanup(void) {}
