/* fuzz/mir.c: the text is MIR. */
#include "trial.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    Trial trial = trial_open(data, size);
    trial_choose_cpu(&trial);
    trial_choose_job(&trial);
    trial_finish(&trial, "in.mir", trial_text(&trial));
    return 0;
}
