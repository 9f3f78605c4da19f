// The module that the page holds: the engine, packed, and the decoder of the LZMA SDK.
#include <emscripten.h>
#include <stdlib.h>

#include "LzmaDec.c"

static const Byte packed[] = {
#embed "engine.lzma"
};
static Byte engine[ENGINE_BYTES];

static void* take(void* /*self*/, size_t bytes) { return malloc(bytes); }
static void give_back(void* /*self*/, void* address) { free(address); }

EMSCRIPTEN_KEEPALIVE const Byte* start(void) { return engine; }

// Returns the size of the engine. The packed bytes follow the properties and 8 bytes for a length.
EMSCRIPTEN_KEEPALIVE size_t unpack(void) {
  SizeT written = sizeof engine;
  SizeT read = sizeof packed - LZMA_PROPS_SIZE - 8;
  ELzmaStatus status;
  ISzAlloc memory = {take, give_back};
  if (LzmaDecode(engine, &written, packed + LZMA_PROPS_SIZE + 8, &read, packed, LZMA_PROPS_SIZE,
                 LZMA_FINISH_END, &status, &memory) != SZ_OK)
    __builtin_trap();
  return written;
}
