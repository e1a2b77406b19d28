/* One stage of a fast Fourier transform: a[i] and b[i] become a[i] + w[i] b[i] and
 * a[i] - w[i] b[i]. Six loads, a chain of multiplies and adds, and four stores. */
typedef struct {
    float re, im;
} Complex;

void butterfly(Complex *restrict a, Complex *restrict b, const Complex *restrict w, long n) {
    for (long i = 0; i < n; i++) {
        float re = w[i].re * b[i].re - w[i].im * b[i].im;
        float im = w[i].re * b[i].im + w[i].im * b[i].re;
        b[i].re = a[i].re - re;
        b[i].im = a[i].im - im;
        a[i].re += re;
        a[i].im += im;
    }
}
