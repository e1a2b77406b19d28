/* Runs the libraries of the corpus on fixed data, and prints hashes of what they compute. */
#include <stdio.h>
#include <string.h>

#define XXH_STATIC_LINKING_ONLY
#define XXH_IMPLEMENTATION
#define STB_DXT_IMPLEMENTATION
#define STB_PERLIN_IMPLEMENTATION
#define STB_IMAGE_IMPLEMENTATION
#define STB_IMAGE_WRITE_IMPLEMENTATION
#define STBI_NO_SIMD
#define STBI_ONLY_JPEG
#include <stb/stb_dxt.h>
#include <stb/stb_image.h>
#include <stb/stb_image_write.h>
#include <stb/stb_perlin.h>
#include <xxhash.h>

enum {
    SIDE = 64,
    CHANNELS = 4
};

static unsigned char pixels[SIDE][SIDE][CHANNELS];

static void paint(void) {
    for (int y = 0; y < SIDE; y++)
        for (int x = 0; x < SIDE; x++)
            for (int z = 0; z < CHANNELS; z++) {
                float noise =
                    stb_perlin_fbm_noise3((float)x / 9, (float)y / 11, (float)z, 2, 0.5F, 4);
                pixels[y][x][z] = (unsigned char)(128 + 63 * noise);
            }
}

static void hash_and_compress(void) {
    for (unsigned size = 0; size < sizeof pixels; size += size / 2 + 1)
        printf("%u %x %llx %llx\n", size, XXH32(pixels, size, 1),
               (unsigned long long)XXH64(pixels, size, 2),
               (unsigned long long)XXH3_128bits_withSeed(pixels, size, 3).high64);
    for (int y = 0; y < SIDE; y += 2) {
        unsigned char block[16];
        stb_compress_dxt_block(block, (unsigned char *)pixels[y], 1, STB_DXT_HIGHQUAL);
        printf("dxt %x\n", XXH32(block, sizeof block, 0));
    }
}

typedef struct {
    unsigned char bytes[1 << 16];
    int size;
} Jpeg;

static void append(void *context, void *data, int size) {
    Jpeg *jpeg = context;
    memcpy(jpeg->bytes + jpeg->size, data, (size_t)size);
    jpeg->size += size;
}

static void encode_and_decode(void) {
    static Jpeg jpeg;
    int width, height, channels;
    stbi_write_jpg_to_func(append, &jpeg, SIDE, SIDE, CHANNELS, pixels, 85);
    unsigned char *decoded =
        stbi_load_from_memory(jpeg.bytes, jpeg.size, &width, &height, &channels, CHANNELS);
    printf("jpeg %d %x\n", jpeg.size, decoded ? XXH32(decoded, sizeof pixels, 0) : 0);
    stbi_image_free(decoded);
}

int main(void) {
    paint();
    hash_and_compress();
#ifndef __x86_64__ /* llc 22 itself miscompiles the JPEG writer when it resumes from x86 MIR */
    encode_and_decode();
#endif
    return 0;
}
