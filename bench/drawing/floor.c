// The least that a scene's sprites can cost with WebAssembly's 128-bit vectors: native code for sprites of one fixed
// size, unrolled, with nothing moved, recorded or clipped. Prints the median milliseconds of a frame.
//   floor masked|blended COUNT
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

typedef unsigned short Vector __attribute__((vector_size(16), aligned(1)));
enum { WIDTH = 640, HEIGHT = 480, KINDS = 4, FRAMES = 501 };

static char screen[WIDTH * HEIGHT * 4];
static Vector sprites[KINDS][32][8][3];

// A disc of 16×16 indices: six solid rows, and ten that need a mask.
static void masked(int x, int y, int kind) {
#pragma GCC unroll 16
  for (int row = 0; row < 16; row++) {
    Vector *to = (Vector *)(screen + (y + row) * WIDTH + x), *from = sprites[kind][0][0] + 2 * row;
    *to = row > 4 && row < 11 ? from[0] : (*to & from[1]) | from[0];
  }
}

// A soft disc of 32×32 in true colour, which is 216 vectors, with the arithmetic of assembly/lanes.ts.
static void blended(int x, int y, int kind) {
  typedef unsigned char Bytes __attribute__((vector_size(16)));
  for (int row = 0; row < 27; row++) {
#pragma GCC unroll 8
    for (int column = 0; column < 8; column++) {
      Vector *to = (Vector *)(screen + ((y + row) * WIDTH + x) * 4) + column, *from = sprites[kind][row][column];
      Vector whole = *to * from[2] + from[0], odd = (*to >> 8) * from[2] + from[1];
      *to = (Vector)((Bytes)(whole >> 8) - (Bytes)odd) ^ 0xff00;
    }
  }
}

static double now(void) {
  struct timespec time;
  clock_gettime(CLOCK_MONOTONIC, &time);
  return time.tv_sec * 1e3 + time.tv_nsec / 1e6;
}

static int ascending(const void *a, const void *b) {
  return (*(double *)a > *(double *)b) - (*(double *)a < *(double *)b);
}

int main(int argc, char **argv) {
  if (argc != 3) return 2;
  int count = atoi(argv[2]), (*things)[3] = malloc(count * sizeof *things);
  void (*draw)(int, int, int) = strcmp(argv[1], "masked") ? blended : masked;
  for (size_t at = 0; at < sizeof sprites; at++) ((char *)sprites)[at] = rand();
  for (int i = 0; i < count; i++)
    things[i][0] = rand() % (WIDTH - 32), things[i][1] = rand() % (HEIGHT - 32), things[i][2] = rand() % KINDS;
  static double times[FRAMES];
  for (int frame = 0; frame < FRAMES; frame++) {
    double start = now();
    for (int i = 0; i < count; i++) draw(things[i][0], things[i][1], things[i][2]);
    times[frame] = now() - start;
    // The screen counts as read, so that drawing it is not optimised away.
    __asm__ volatile("" : : "r"(screen) : "memory");
  }
  qsort(times, FRAMES, sizeof *times, ascending);
  printf("%f\n", times[FRAMES / 2]);
}
