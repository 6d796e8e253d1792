// Rust's standard library takes random bytes from ProcessPrng in bcryptprimitives.dll. Wine 8 has
// no such library, so without this one no Rust program starts there.
#include <windows.h>

#include <ntsecapi.h>

__declspec(dllexport) BOOL WINAPI ProcessPrng(BYTE *bytes, SIZE_T count) {
  return count <= MAXDWORD && RtlGenRandom(bytes, (ULONG)count);
}
