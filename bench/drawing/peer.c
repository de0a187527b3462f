// Draws a scene with SDL3's software blitter or with pixman, and prints the median milliseconds of a frame.
//   peer sdl|sdl-rle|sdl-premultiplied|pixman SCENE_FILE PICTURE_FILE CHECKED_TICK BUDGET_MS
// native.ts writes the scene and says how it is laid out. The frame at the checked tick goes to the picture file.
#include <SDL3/SDL.h>
#include <pixman.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { SOLID, KEYED, SOFT };
typedef struct { int width, height, kind; SDL_Surface *sdl; pixman_image_t *pixman; } Picture;
typedef struct {
  int left, top, width, height, cell, stretched, fading, typed, picture_count, item_count;
  Picture *pictures;
  Sint16 (*items)[5];
} Layer;

static FILE *input;
static int use_pixman, use_rle, premultiply, width, height, indexed, layer_count;
static SDL_Palette *palette;
static Picture screen;
static Layer layers[8];

static void take(void *to, size_t size) {
  if (fread(to, 1, size, input) != size) exit(1);
}

static void create(Picture *p) {
  int alpha = p->kind == SOFT || (p->kind == KEYED && (use_pixman || premultiply));
  SDL_PixelFormat format = indexed ? SDL_PIXELFORMAT_INDEX8 : alpha ? SDL_PIXELFORMAT_ARGB8888 : SDL_PIXELFORMAT_XRGB8888;
  p->sdl = SDL_CreateSurface(p->width, p->height, format);
  if (indexed) SDL_SetSurfacePalette(p->sdl, palette);
  else p->pixman = pixman_image_create_bits(alpha ? PIXMAN_a8r8g8b8 : PIXMAN_x8r8g8b8, p->width, p->height, p->sdl->pixels, p->sdl->pitch);
  if (alpha) SDL_SetSurfaceBlendMode(p->sdl, premultiply ? SDL_BLENDMODE_BLEND_PREMULTIPLIED : SDL_BLENDMODE_BLEND);
  else if (p->kind == KEYED) SDL_SetSurfaceColorKey(p->sdl, true, 0);
}

static void load(Picture *p) {
  take(p, 3 * sizeof(int));
  create(p);
  for (int y = 0; y < p->height; y++) {
    Uint8 *row = (Uint8 *)p->sdl->pixels + y * p->sdl->pitch;
    take(row, p->width * (indexed ? 1 : 4));
    for (Uint8 *at = row; !indexed && at < row + p->width * 4; at += 4) {
      int r = at[0], g = at[1], b = at[2], a = use_pixman || premultiply ? at[3] : 255;
      at[0] = (b * a + 127) / 255, at[1] = (g * a + 127) / 255, at[2] = (r * a + 127) / 255;
    }
  }
  if (use_rle && p->kind != SOLID) SDL_SetSurfaceRLE(p->sdl, true);
}

static void draw_whole(Layer *layer, int tick) {
  Picture *p = &layer->pictures[tick % layer->picture_count];
  int alpha = 1 + tick * 37 % 254;
  if (layer->stretched && use_pixman) {
    pixman_transform_t scale;
    pixman_transform_init_scale(&scale, p->width * 65536 / width, p->height * 65536 / height);
    pixman_image_set_transform(p->pixman, &scale);
    pixman_image_composite32(PIXMAN_OP_SRC, p->pixman, NULL, screen.pixman, 0, 0, 0, 0, 0, 0, width, height);
  } else if (layer->stretched) {
    SDL_BlitSurfaceScaled(p->sdl, NULL, screen.sdl, NULL, SDL_SCALEMODE_NEAREST);
  } else if (use_pixman) {
    pixman_image_t *mask = pixman_image_create_solid_fill(&(pixman_color_t){.alpha = alpha * 257});
    pixman_image_composite32(PIXMAN_OP_OVER, p->pixman, mask, screen.pixman, 0, 0, 0, 0, 0, 0, width, height);
    pixman_image_unref(mask);
  } else {
    SDL_SetSurfaceBlendMode(p->sdl, SDL_BLENDMODE_BLEND);
    SDL_SetSurfaceAlphaMod(p->sdl, alpha);
    SDL_BlitSurface(p->sdl, NULL, screen.sdl, NULL);
  }
}

static void draw_items(Layer *layer, int tick) {
  int count = layer->typed ? 1 + tick % layer->item_count : layer->item_count, cell = layer->cell;
  for (int i = 0; i < count; i++) {
    Sint16 *item = layer->items[i];
    Picture *p = &layer->pictures[cell ? 0 : item[0]];
    SDL_Rect from = {(item[0] & 7) * cell, (item[0] >> 3) * cell, cell ? cell : p->width, cell ? cell : p->height};
    if (use_pixman) {
      pixman_op_t op = p->kind == SOLID ? PIXMAN_OP_SRC : PIXMAN_OP_OVER;
      pixman_image_composite32(op, p->pixman, NULL, screen.pixman, from.x, from.y, 0, 0, item[1], item[2], from.w, from.h);
    } else {
      SDL_BlitSurface(p->sdl, &from, screen.sdl, &(SDL_Rect){item[1], item[2], 0, 0});
    }
  }
}

static int wrap(int value, int low, int span) {
  return value < low ? value + span : value >= low + span ? value - span : value;
}

static void step(int tick) {
  for (Layer *layer = layers; layer < layers + layer_count; layer++) {
    for (int i = 0; i < layer->item_count; i++) {
      Sint16 *item = layer->items[i];
      item[1] = wrap(item[1] + item[3], layer->left, layer->width);
      item[2] = wrap(item[2] + item[4], layer->top, layer->height);
    }
    (layer->stretched || layer->fading ? draw_whole : draw_items)(layer, tick);
  }
}

static int ascending(const void *a, const void *b) {
  return (*(Uint64 *)a > *(Uint64 *)b) - (*(Uint64 *)a < *(Uint64 *)b);
}

int main(int argc, char **argv) {
  if (argc != 6 || !(input = fopen(argv[2], "rb"))) return 2;
  use_pixman = !strcmp(argv[1], "pixman");
  use_rle = !strcmp(argv[1], "sdl-rle");
  premultiply = !strcmp(argv[1], "sdl-premultiplied");
  take(&width, 4), take(&height, 4), take(&indexed, 4), take(&layer_count, 4);
  palette = SDL_CreatePalette(256);
  take(palette->colors, 1024);
  screen = (Picture){width, height, SOLID};
  create(&screen);
  for (Layer *layer = layers; layer < layers + layer_count; layer++) {
    take(layer, 10 * sizeof(int));
    layer->pictures = calloc(layer->picture_count, sizeof(Picture));
    for (int i = 0; i < layer->picture_count; i++) load(&layer->pictures[i]);
    layer->items = malloc(layer->item_count * sizeof *layer->items);
    take(layer->items, layer->item_count * sizeof *layer->items);
  }

  int tick = 0;
  while (tick < atoi(argv[4])) step(++tick);
  SDL_Surface *shown = SDL_ConvertSurface(screen.sdl, SDL_PIXELFORMAT_RGBA32);
  FILE *output = fopen(argv[3], "wb");
  for (int y = 0; y < height; y++) fwrite((Uint8 *)shown->pixels + y * shown->pitch, 4, width, output);
  fclose(output);

  static Uint64 times[1 << 16];
  int count = 0;
  for (Uint64 now = SDL_GetTicksNS(), end = now + SDL_MS_TO_NS(atoi(argv[5])); now < end && count < 1 << 16;) {
    Uint64 start = now;
    step(++tick);
    times[count++] = (now = SDL_GetTicksNS()) - start;
  }
  qsort(times, count, sizeof *times, ascending);
  printf("%f\n", times[count / 2] / 1e6);
}
