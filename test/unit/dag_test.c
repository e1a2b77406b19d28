/* The edges of small regions. Unless a test says otherwise, they are those of llc 22.1.8 with
 * -run-pass=machine-scheduler or postmisched, in the order of each node's list of predecessors. */
#include "harness.h"
#include "language/mir/mir.h"
#include "program/isa/targets.h"
#include "schedule/dag/carried.h"
#include "schedule/list/workspace.h"

/* The DAG of the last region. */
static const Dag *dag_of(Arena *arena, const char *triple, const char *cpu, Pass pass,
                         const char *text) {
    Source *source = ARENA_NEW(arena, Source, 1);
    Machine *machine = ARENA_NEW(arena, Machine, 1);
    *source = (Source){.path = "test.mir", .text = text, .size = strlen(text)};
    Diag diag = {0};
    const Isa *isa = isa_for_triple(str_of(triple));
    const Program *program = mir_read(arena, source, &(ReadOptions){.isa = isa}, &diag);
    RegionList regions = {0};
    bool ready = program && machine_init(machine, isa, str_of(cpu), (Str){0}, (Str){0}, &diag) &&
                 regions_find(arena, program, program->functions, &regions, &diag) && regions.count;
    diag_clear(&diag);
    CU_ASSERT_FATAL(ready);
    DagOptions options = {.pass = pass, .cluster = true, .fusion = true};
    return ready ? workspace_build_dag(
                       workspace_open(arena, program, program->functions, machine, options), arena,
                       &regions.items[regions.count - 1])
                 : NULL;
}

static void expect_edges(const char *triple, const char *cpu, Pass pass, const char *text,
                         const char *expected) {
    Arena arena = {0};
    const Dag *dag = dag_of(&arena, triple, cpu, pass, text);
    const char *edges = "";
    for (NodeId n = 0; dag && n <= dag->node_count; n++)
        for (uint32_t i = 0; i < dag->nodes[n].preds.count; i++) {
            const SDep *edge = &dag->nodes[n].preds.items[i];
            edges = arena_printf(&arena, "%s%s%u>%s %s %u", edges, *edges ? ", " : "", edge->node,
                                 n < dag->node_count ? arena_printf(&arena, "%u", n) : "exit",
                                 edge_kind_name(edge->kind), edge->latency);
        }
    if (strcmp(edges, expected) != 0)
        printf("\n%sexpected %s\n   found %s\n", text, expected, edges);
    CU_ASSERT_STRING_EQUAL(edges, expected);
    arena_free(&arena);
}

static void overlapping_registers_depend_by_unit(void) {
    expect_edges("aarch64", "cortex-a55", PASS_POST_RA,
                 "$w0 = ADDWrr $w1, $w2\n"
                 "$x3 = ADDXrr $x0, $x1\n"
                 "$x0 = MOVZXi 1, 0\n",
                 "0>1 data 1, 1>2 anti 0, 0>2 output 1");
}

static void the_zero_register_carries_nothing(void) {
    expect_edges("aarch64", "cortex-a55", PASS_POST_RA,
                 "$xzr = MADDXrrr $x1, $x2, $x3\n"
                 "$x4 = ADDXrr $xzr, $x1\n",
                 "");
}

static void dead_flags_may_swap_but_not_pass_a_live_one(void) {
    expect_edges("x86_64", "skylake", PASS_POST_RA,
                 "CMP32rr $edi, $esi, implicit-def $eflags\n"
                 "$al = SETCCr 4, implicit $eflags\n"
                 "$ecx = ADD32rr $ecx, $edx, implicit-def dead $eflags\n"
                 "$ebx = ADD32rr $ebx, $edx, implicit-def dead $eflags\n",
                 "0>1 data 1, 1>2 anti 0, 0>2 output 0, 1>3 anti 0, 0>3 output 0");
}

static void an_accumulator_is_read_late(void) {
    expect_edges("aarch64", "cortex-a53", PASS_POST_RA,
                 "$x0 = MADDXrrr $x1, $x2, $x3\n"
                 "$x4 = MADDXrrr $x1, $x2, $x0\n"
                 "$x5 = MADDXrrr $x0, $x2, $x3\n",
                 "0>1 data 2, 0>2 data 3");
}

static void a_partial_write_follows_the_one_before(void) {
    expect_edges("aarch64", "cortex-a55", PASS_PRE_RA,
                 "undef %0.sub_32:gpr64 = MOVi32imm 1\n"
                 "%1:gpr64 = ADDXrr %0, %0\n"
                 "%0.sub_32:gpr64 = MOVi32imm 2\n"
                 "$x0 = COPY %0\n",
                 "0>1 data 1, 1>2 anti 0, 0>2 output 1, 2>3 data 3, 1>exit artificial 2");
}

static void one_base_with_disjoint_offsets_needs_no_edge(void) {
    expect_edges("aarch64", "cortex-a55", PASS_POST_RA,
                 "STRXui $x1, $x0, 0 :: (store (s64))\n"
                 "$x2 = LDRXui $x0, 1 :: (load (s64))\n"
                 "$w3 = LDRWui $x0, 1 :: (load (s32))\n"
                 "$x4 = LDRXui $x5, 9 :: (load (s64))\n",
                 "0>2 memory 1, 0>3 memory 1, 3>exit artificial 2, 2>exit artificial 2, 1>exit "
                 "artificial 2");
}

static void volatile_and_bare_accesses_are_barriers(void) {
    expect_edges("aarch64", "cortex-a55", PASS_POST_RA,
                 "$x2 = LDRXui $x0, 0 :: (load (s64))\n"
                 "STRXui $x1, $x0, 4 :: (volatile store (s64))\n"
                 "$x3 = LDRXui $x0, 8\n"
                 "$x4 = LDRXui $x0, 12 :: (load (s64))\n",
                 "0>1 barrier 0, 1>2 barrier 1, 2>3 barrier 0, 3>exit artificial 2, 2>exit "
                 "artificial 2, 0>exit artificial 2");
}

static void constant_memory_passes_any_store(void) {
    expect_edges("aarch64", "cortex-a55", PASS_POST_RA,
                 "STRXui $x1, $x0, 0 :: (volatile store (s64))\n"
                 "$x2 = LDRXui $x5, 0 :: (load (s64) from got)\n"
                 "$x3 = LDRXui $x6, 0 :: (dereferenceable invariant load (s64))\n",
                 "2>exit artificial 2, 1>exit artificial 2");
}

static void a_trapping_operation_stays_behind_a_barrier(void) {
    expect_edges("aarch64", "cortex-a55", PASS_POST_RA,
                 "$d0 = FADDDrr $d1, $d2, implicit $fpcr\n"
                 "$d3 = nofpexcept FADDDrr $d1, $d2, implicit $fpcr\n"
                 "DMB 11\n",
                 "0>2 barrier 0");
}

static void neighbouring_loads_are_clustered(void) {
    expect_edges("aarch64", "cortex-a55", PASS_PRE_RA,
                 "%0:gpr64sp = COPY $x0\n"
                 "%1:gpr64 = LDRXui %0, 1 :: (load (s64))\n"
                 "%2:gpr64 = ADDXrr %1, %1\n"
                 "%3:gpr64 = LDRXui %0, 0 :: (load (s64))\n"
                 "%4:gpr64 = LDRXui %0, 3 :: (load (s64))\n",
                 "0>1 data 3, 1>2 data 3, 3>2 artificial 0, 0>3 data 3, 1>3 cluster 0, 0>4 data 3, "
                 "4>exit artificial 2, 3>exit artificial 2, 2>exit artificial 2");
}

static void a_riscv_cluster_follows_the_addresses(void) {
    expect_edges("riscv64", "sifive-u74", PASS_POST_RA,
                 "$x5 = LD $x10, 8 :: (load (s64))\n"
                 "$x6 = LD $x10, 0 :: (load (s64))\n"
                 "$x7 = LD $x10, 800 :: (load (s64))\n",
                 "1>0 cluster 0, 2>exit artificial 2, 1>exit artificial 2, 0>exit artificial 2");
}

static void a_fused_pair_has_no_latency(void) {
    expect_edges("aarch64", "cortex-a57", PASS_POST_RA,
                 "$w0 = MOVZWi 1, 0\n"
                 "$w1 = ADDWrr $w2, $w2\n"
                 "$w0 = MOVKWi $w0, 2, 16\n"
                 "$w3 = MOVZWi 1, 0\n"
                 "$w3 = MOVKWi $w3, 2, 0\n",
                 "0>2 output 0, 0>2 data 0, 0>2 cluster 0, 3>4 output 0, 3>4 data 1");
}

static void a_copy_asks_for_lives_that_do_not_overlap(void) {
    expect_edges("aarch64", "cortex-a55", PASS_PRE_RA,
                 "%0:gpr64common = COPY $x0\n"
                 "B %bb.1\n"
                 "bb.1:\n"
                 "%1:gpr64common = ADDXri %0, 8, 0\n"
                 "STRXui $xzr, %0, 0 :: (store (s64))\n"
                 "%0:gpr64common = COPY %1\n"
                 "B %bb.1\n",
                 "1>0 weak 0, 1>2 anti 0, 0>2 data 3, 0>2 anti 0, 2>exit artificial 2");
}

static void a_mask_is_made_after_the_last_one_is_used(void) {
    expect_edges("riscv64", "sifive-x280", PASS_PRE_RA,
                 "%0:vr = COPY $v8\n"
                 "%1:vr = PseudoVMSEQ_VI_M1 %0, 1, 4, 5\n"
                 "$v0 = COPY %1\n"
                 "%2:vrnov0 = PseudoVADD_VV_M1_MASK undef %2, %0, %0, $v0, 4, 5, 1\n"
                 "%3:vr = PseudoVMSEQ_VI_M1 %0, 2, 4, 5\n"
                 "$v0 = COPY %3\n"
                 "%4:vrnov0 = PseudoVADD_VV_M1_MASK undef %4, %0, %0, $v0, 4, 5, 1\n",
                 "0>1 data 3, 1>2 data 5, 2>3 data 3, 0>3 data 3, 0>4 data 3, 3>4 artificial 0, "
                 "4>5 data 5, 3>5 anti 0, 2>5 output 1, 5>6 data 3, 0>6 data 3, 6>exit artificial "
                 "3, 3>exit artificial 3");
}

/* llc gives no edge here: it takes a register with one def to have no earlier value. */
static void a_register_that_is_live_in_is_read_before_it_is_written(void) {
    expect_edges("riscv64", "rocket-rv64", PASS_POST_RA,
                 "%a = ADDI %i, 1\n"
                 "%i = LUI 5\n",
                 "0>1 anti 0");
}

/* llc refuses this file. */
static void a_store_that_is_described_as_a_load_still_stores(void) {
    expect_edges("riscv64", "rocket-rv64", PASS_POST_RA,
                 "SD $x5, $x10, 0 :: (load (s64))\n"
                 "SD $x6, $x11, 0 :: (load (s64))\n",
                 "0>1 memory 0");
}

/* llc takes the division's result to be ready at once. */
static void a_bundle_keeps_the_latency_of_its_members(void) {
    expect_edges("riscv64", "sifive-u74", PASS_POST_RA,
                 "BUNDLE implicit-def $x5, implicit-def $x6, implicit $x10, implicit $x11 {\n"
                 "  $x5 = DIV $x10, $x11\n"
                 "  $x6 = ADDI $x10, 1\n"
                 "}\n"
                 "$x7 = ADD $x5, $x5\n",
                 "0>1 data 64");
}

/* Each of these accesses may alias all the others, but a chain through them says as much. */
static void a_huge_region_has_few_edges_and_keeps_its_order(void) {
    static const char pair[] =
        "$x2 = LDRXui $x0, 0 :: (load (s64))\nSTRXui $x3, $x1, 0 :: (store (s64))\n";
    enum {
        PAIRS = 2000,
        SIZE = sizeof pair - 1
    };
    Arena arena = {0};
    char *text = ARENA_NEW(&arena, char, PAIRS *SIZE + 1);
    for (size_t i = 0; i < PAIRS; i++)
        memcpy(text + i * SIZE, pair, SIZE);
    const Dag *dag = dag_of(&arena, "aarch64", "cortex-a55", PASS_POST_RA, text);
    size_t edges = 0, links = 0;
    for (NodeId n = 0; dag && n < dag->node_count; n++) {
        bool follows = false;
        for (uint32_t i = 0; i < dag->nodes[n].preds.count; i++, edges++)
            follows |= dag->nodes[n].preds.items[i].node + 1 == n;
        links += follows;
    }
    CU_ASSERT_EQUAL(links, 2 * PAIRS - 1);
    CU_ASSERT(edges < (size_t)12 * PAIRS);
    arena_free(&arena);
}

static void a_loop_carries_its_last_writes_to_its_first_reads(void) {
    Arena arena = {0};
    const Dag *dag = dag_of(&arena, "aarch64", "cortex-a55", PASS_PRE_RA,
                            "bb.0:\nsuccessors: %bb.0\n"
                            "%x = LDRXui %p, 0\n"
                            "%p = ADDXri %p, 8, 0\n"
                            "%y = ADDXrr %x, %p\n");
    CarriedDeps deps = dag_carried_deps(&arena, dag);
    CU_ASSERT_FATAL(deps.count == 2);
    for (NodeId to = 0; to < 2; to++) {
        CU_ASSERT_EQUAL(deps.items[to].from, 1);
        CU_ASSERT_EQUAL(deps.items[to].edge.node, to);
        CU_ASSERT_EQUAL(deps.items[to].edge.distance, 1);
    }
    arena_free(&arena);
}

RUN_TESTS(TEST(a_loop_carries_its_last_writes_to_its_first_reads),
          TEST(overlapping_registers_depend_by_unit), TEST(the_zero_register_carries_nothing),
          TEST(dead_flags_may_swap_but_not_pass_a_live_one), TEST(an_accumulator_is_read_late),
          TEST(a_partial_write_follows_the_one_before),
          TEST(one_base_with_disjoint_offsets_needs_no_edge),
          TEST(volatile_and_bare_accesses_are_barriers), TEST(constant_memory_passes_any_store),
          TEST(a_trapping_operation_stays_behind_a_barrier), TEST(neighbouring_loads_are_clustered),
          TEST(a_riscv_cluster_follows_the_addresses), TEST(a_fused_pair_has_no_latency),
          TEST(a_copy_asks_for_lives_that_do_not_overlap),
          TEST(a_mask_is_made_after_the_last_one_is_used),
          TEST(a_register_that_is_live_in_is_read_before_it_is_written),
          TEST(a_store_that_is_described_as_a_load_still_stores),
          TEST(a_bundle_keeps_the_latency_of_its_members),
          TEST(a_huge_region_has_few_edges_and_keeps_its_order))
