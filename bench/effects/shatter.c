// Shatter as anyone would write it in C: an array of particles, each moved and plotted once a tick.
// Usage: shatter PARTICLES FRAME WIDTH HEIGHT GRAVITY FIRST LAST
// It prints the mean milliseconds of the ticks from FIRST to LAST, in the median of several runs, and writes the
// pixels of tick LAST to FRAME.
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

enum { RUNS = 9, MOST_PARTICLES = 1 << 20 };

typedef struct {
  float x, y, vx, vy;
  int32_t wait;
  uint32_t color;
} Particle;

static double milliseconds(void) {
  struct timespec now;
  clock_gettime(CLOCK_MONOTONIC, &now);
  return now.tv_sec * 1e3 + now.tv_nsec / 1e6;
}

static void tick(Particle *particles, size_t count, uint32_t *screen, int width, int height, float gravity) {
  memset(screen, 0, sizeof *screen * width * height);
  for (Particle *p = particles; p < particles + count; p++) {
    if (p->wait > 0) {
      p->wait--;
    } else {
      p->x += p->vx;
      p->y += p->vy;
      p->vy += gravity;
    }
    if (p->y < height && p->y >= 0 && p->x >= 0 && p->x < width) screen[(int)p->y * width + (int)p->x] = p->color;
  }
}

static int ascending(const void *a, const void *b) {
  return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

int main(int argc, char **argv) {
  if (argc != 8) return 2;
  int width = atoi(argv[3]), height = atoi(argv[4]), first = atoi(argv[6]), last = atoi(argv[7]);
  float gravity = atof(argv[5]);
  Particle *particles = malloc(sizeof *particles * MOST_PARTICLES);
  uint32_t *screen = malloc(sizeof *screen * width * height);
  FILE *in = fopen(argv[1], "rb"), *out = fopen(argv[2], "wb");
  if (!in || !out) return 1;
  double means[RUNS];
  for (int run = 0; run < RUNS; run++) {
    rewind(in);
    size_t count = fread(particles, sizeof *particles, MOST_PARTICLES, in);
    double start = 0;
    for (int t = 1; t <= last; t++) {
      if (t == first) start = milliseconds();
      tick(particles, count, screen, width, height, gravity);
    }
    means[run] = (milliseconds() - start) / (last - first + 1);
  }
  qsort(means, RUNS, sizeof *means, ascending);
  printf("%f\n", means[RUNS / 2]);
  fwrite(screen, sizeof *screen, width * height, out);
  return fclose(out);
}
