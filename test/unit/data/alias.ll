; Worked examples of alias analysis. Each function has two stores, and its name says whether they
; are proved apart or may overlap. But for those named `missed`, the answers are LLVM 22.1.8's:
;     opt-22 -passes=aa-eval -aa-pipeline=basic-aa -print-all-alias-modref-info -disable-output

target datalayout = "e-m:e-i64:64-i128:128-n32:64-S128"

%record = type { i8, <3 x float>, <{ i8, i64 }> }

@word = global i32 0, align 4
@padded = global i32 0, align 8
@weak = weak global i32 0, align 4
@table = global [16 x i32] zeroinitializer, align 4
@mine = thread_local global i32 0, align 4
@"odd \22name\22" = global i32 0, align 4
@table_alias = alias i32, ptr @table
@weak_alias = weak alias i32, ptr @table

declare noalias ptr @malloc(i64) allocsize(0)
declare void @keep(ptr)
declare void @look(ptr captures(address))
declare void @look_16(ptr nocapture)
declare ptr @hand_back(ptr captures(ret: address, provenance))
declare ptr @next()
declare ptr @llvm.threadlocal.address.p0(ptr)

;; Different objects

define void @may_two_arguments(ptr %p, ptr %q) {
  store i32 0, ptr %p
  store i32 0, ptr %q
  ret void
}

define void @apart_restrict_argument(ptr noalias %p, ptr %q) {
  store i32 0, ptr %p
  store i32 0, ptr %q
  ret void
}

define void @apart_two_globals() {
  store i32 0, ptr @word
  store i32 0, ptr @"odd \22name\22"
  ret void
}

define void @may_one_global_in_two_spellings() {
  store i32 0, ptr @word
  store i32 0, ptr @"\77ord"
  ret void
}

define void @may_global_and_its_alias() {
  store i32 0, ptr @table
  store i32 0, ptr @table_alias
  ret void
}

define void @apart_alias_of_another_global() {
  store i32 0, ptr @word
  store i32 0, ptr @table_alias
  ret void
}

define void @may_alias_that_can_be_replaced() {
  store i32 0, ptr @word
  store i32 0, ptr @weak_alias
  ret void
}

define void @apart_allocation_and_argument(ptr %p) {
  %m = call ptr @malloc(i64 8)
  store i32 0, ptr %m
  store i32 0, ptr %p
  ret void
}

define void @apart_thread_local_and_global() {
  %t = call ptr @llvm.threadlocal.address.p0(ptr @mine)
  store i32 0, ptr %t
  store i32 0, ptr @word
  ret void
}

define void @apart_null(ptr %p) {
  store i32 0, ptr null
  store i32 0, ptr %p
  ret void
}

define void @may_null_where_it_is_valid(ptr %p) null_pointer_is_valid {
  store i32 0, ptr null
  store i32 0, ptr %p
  ret void
}

define void @apart_unnamed_values(ptr, ptr noalias) {
  %3 = getelementptr i8, ptr %0, i64 4
  store i32 0, ptr %3
  store i32 0, ptr %1
  ret void
}

define void @may_allocation_through_wrong_prototype(ptr %p) {
  %m = call ptr @malloc(i32 8)
  store i32 0, ptr %m
  store i32 0, ptr %p
  ret void
}

define void @apart_member_of_argument({ ptr, i64 } %span) {
  %a = alloca i32
  call void @keep(ptr %a)
  %p = extractvalue { ptr, i64 } %span, 0
  store i32 0, ptr %a
  store i32 0, ptr %p
  ret void
}

;; Sizes of objects

define void @apart_access_larger_than_object(ptr %p) {
  store i32 0, ptr @word
  store i64 0, ptr %p
  ret void
}

define void @may_access_within_padding(ptr %p) {
  store i32 0, ptr @padded
  store i64 0, ptr %p
  ret void
}

define void @may_size_that_the_linker_decides(ptr %p) {
  store i32 0, ptr @weak
  store i64 0, ptr %p
  ret void
}

define void @apart_dereferenceable_argument(ptr dereferenceable(16) %p) {
  store i32 0, ptr @word
  store i32 0, ptr %p
  ret void
}

define void @apart_dereferenceable_load(ptr %p) {
  %q = load ptr, ptr %p, !dereferenceable !0
  store i32 0, ptr @word
  store i32 0, ptr %q
  ret void
}

define void @apart_small_allocation(ptr %p) {
  %m = call ptr @malloc(i64 4)
  call void @keep(ptr %m)
  %q = load ptr, ptr %p
  store i32 0, ptr %m
  store i64 0, ptr %q
  ret void
}

define void @apart_inbounds_step_over_object(ptr %p) {
  %q = getelementptr inbounds i8, ptr %p, i64 4
  store i32 0, ptr @word
  store i32 0, ptr %q
  ret void
}

define void @may_plain_step_over_object(ptr %p) {
  %q = getelementptr i8, ptr %p, i64 4
  store i32 0, ptr @word
  store i32 0, ptr %q
  ret void
}

;; Captures

define void @apart_local_not_captured(ptr %p) {
  %a = alloca i32
  call void @look(ptr %a)
  %q = load ptr, ptr %p
  store i32 0, ptr %a
  store i32 0, ptr %q
  ret void
}

define void @apart_local_in_old_nocapture(ptr %p) {
  %a = alloca i32
  call void @look_16(ptr %a)
  %q = load ptr, ptr %p
  store i32 0, ptr %a
  store i32 0, ptr %q
  ret void
}

define void @apart_local_only_compared(ptr %p) {
  %a = alloca i32
  %c = icmp eq ptr %a, %p
  %q = load ptr, ptr %p
  store i32 0, ptr %a
  store i32 0, ptr %q
  ret void
}

define void @may_local_kept_by_callee(ptr %p) {
  %a = alloca i32
  call void @keep(ptr %a)
  %q = load ptr, ptr %p
  store i32 0, ptr %a
  store i32 0, ptr %q
  ret void
}

define void @may_local_returned_then_kept(ptr %p) {
  %a = alloca i32
  %b = call ptr @hand_back(ptr %a)
  call void @keep(ptr %b)
  %q = load ptr, ptr %p
  store i32 0, ptr %a
  store i32 0, ptr %q
  ret void
}

define void @may_local_made_an_integer(ptr %p) {
  %a = alloca i32
  %n = ptrtoint ptr %a to i64
  %q = load ptr, ptr %p
  store i32 0, ptr %a
  store i32 0, ptr %q
  ret void
}

define void @may_local_read_volatile(ptr %p) {
  %a = alloca i32
  %v = load volatile i32, ptr %a
  %q = load ptr, ptr %p
  store i32 0, ptr %a
  store i32 0, ptr %q
  ret void
}

define void @may_local_in_unknown_instruction(ptr %p) {
  %a = alloca i32
  %s = insertvalue { ptr } poison, ptr %a, 0
  %q = load ptr, ptr %p
  store i32 0, ptr %a
  store i32 0, ptr %q
  ret void
}

;; One base, constant offsets

define void @apart_adjacent(ptr %p) {
  %q = getelementptr i8, ptr %p, i64 4
  store i32 0, ptr %p
  store i32 0, ptr %q
  ret void
}

define void @may_overlap_by_a_byte(ptr %p) {
  %q = getelementptr i8, ptr %p, i64 -3
  store i32 0, ptr %p
  store i32 0, ptr %q
  ret void
}

define void @may_field_after_padding(ptr %p) {
  %f = getelementptr %record, ptr %p, i64 0, i32 2, i32 1
  %q = getelementptr i8, ptr %p, i64 33
  store i8 0, ptr %f
  store i8 0, ptr %q
  ret void
}

define void @apart_field_after_padding(ptr %p) {
  %f = getelementptr %record, ptr %p, i64 0, i32 2, i32 1
  %q = getelementptr i8, ptr %p, i64 32
  store i8 0, ptr %f
  store i8 0, ptr %q
  ret void
}

define void @apart_constant_expression() {
  store i32 0, ptr @table
  store i32 0, ptr getelementptr inbounds nuw (i8, ptr @table, i64 4)
  ret void
}

define void @apart_ten_links(ptr %p) {
  %g1 = getelementptr i8, ptr %p, i64 4
  %g2 = getelementptr i8, ptr %g1, i64 4
  %g3 = getelementptr i8, ptr %g2, i64 4
  %g4 = getelementptr i8, ptr %g3, i64 4
  %g5 = getelementptr i8, ptr %g4, i64 4
  %g6 = getelementptr i8, ptr %g5, i64 4
  %g7 = getelementptr i8, ptr %g6, i64 4
  %g8 = getelementptr i8, ptr %g7, i64 4
  %g9 = getelementptr i8, ptr %g8, i64 4
  %a = getelementptr i8, ptr %g9, i64 4
  %b = getelementptr i8, ptr %p, i64 0
  store i32 0, ptr %a
  store i32 0, ptr %b
  ret void
}

define void @may_eleven_links(ptr %p) {
  %g1 = getelementptr i8, ptr %p, i64 4
  %g2 = getelementptr i8, ptr %g1, i64 4
  %g3 = getelementptr i8, ptr %g2, i64 4
  %g4 = getelementptr i8, ptr %g3, i64 4
  %g5 = getelementptr i8, ptr %g4, i64 4
  %g6 = getelementptr i8, ptr %g5, i64 4
  %g7 = getelementptr i8, ptr %g6, i64 4
  %g8 = getelementptr i8, ptr %g7, i64 4
  %g9 = getelementptr i8, ptr %g8, i64 4
  %g10 = getelementptr i8, ptr %g9, i64 4
  %a = getelementptr i8, ptr %g10, i64 4
  %b = getelementptr i8, ptr %p, i64 0
  store i32 0, ptr %a
  store i32 0, ptr %b
  ret void
}

;; One base, variable offsets

define void @may_two_indices(ptr %p, i64 %i, i64 %j) {
  %a = getelementptr inbounds i32, ptr %p, i64 %i
  %b = getelementptr inbounds i32, ptr %p, i64 %j
  store i32 0, ptr %a
  store i32 0, ptr %b
  ret void
}

define void @apart_next_element(ptr %p, i64 %i) {
  %j = add i64 %i, 1
  %a = getelementptr inbounds i32, ptr %p, i64 %i
  %b = getelementptr inbounds i32, ptr %p, i64 %j
  store i32 0, ptr %a
  store i32 0, ptr %b
  ret void
}

define void @apart_next_element_extended(ptr %p, i32 %n) {
  %m = add i32 %n, 1
  %i = zext i32 %n to i64
  %j = zext i32 %m to i64
  %a = getelementptr inbounds i32, ptr %p, i64 %i
  %b = getelementptr inbounds i32, ptr %p, i64 %j
  store i32 0, ptr %a
  store i32 0, ptr %b
  ret void
}

define void @apart_even_and_odd(ptr %p, i64 %m, i64 %n) {
  %i = shl i64 %m, 1
  %k = shl i64 %n, 1
  %j = or disjoint i64 %k, 1
  %a = getelementptr inbounds i32, ptr %p, i64 %i
  %b = getelementptr inbounds i32, ptr %p, i64 %j
  store i32 0, ptr %a
  store i32 0, ptr %b
  ret void
}

define void @apart_masked_index(ptr %p, i64 %n) {
  %i = and i64 %n, 7
  %a = getelementptr inbounds i32, ptr %p, i64 %i
  %b = getelementptr inbounds i32, ptr %p, i64 8
  store i32 0, ptr %a
  store i32 0, ptr %b
  ret void
}

define void @may_masked_index(ptr %p, i64 %n) {
  %i = and i64 %n, 7
  %a = getelementptr inbounds i32, ptr %p, i64 %i
  %b = getelementptr inbounds i32, ptr %p, i64 7
  store i32 0, ptr %a
  store i32 0, ptr %b
  ret void
}

define void @apart_remainder(ptr %p, i64 %n) {
  %i = urem i64 %n, 10
  %a = getelementptr inbounds i32, ptr %p, i64 %i
  %b = getelementptr inbounds i32, ptr %p, i64 10
  store i32 0, ptr %a
  store i32 0, ptr %b
  ret void
}

define void @may_greatest_remainder(ptr %p, i64 %n) {
  %i = urem i64 %n, 10
  %a = getelementptr inbounds i32, ptr %p, i64 %i
  %b = getelementptr inbounds i32, ptr %p, i64 9
  store i32 0, ptr %a
  store i32 0, ptr %b
  ret void
}

define void @may_signed_remainder(ptr %p, i64 %n) {
  %i = srem i64 %n, 10
  %a = getelementptr inbounds i32, ptr %p, i64 %i
  %b = getelementptr inbounds i32, ptr %p, i64 -9
  store i32 0, ptr %a
  store i32 0, ptr %b
  ret void
}

define void @apart_range_of_load(ptr %p, ptr %q) {
  %i = load i64, ptr %q, !range !1
  %a = getelementptr inbounds i32, ptr %p, i64 %i
  %b = getelementptr inbounds i32, ptr %p, i64 6
  store i32 0, ptr %a
  store i32 0, ptr %b
  ret void
}

define void @apart_counter_from_one(ptr %p, i1 %c) {
  br label %loop
loop:
  %i = phi i64 [ 1, %0 ], [ %next, %loop ]
  %next = add nsw i64 %i, 1
  br i1 %c, label %loop, label %exit
exit:
  %a = getelementptr inbounds i32, ptr %p, i64 %i
  %b = getelementptr inbounds i32, ptr %p, i64 0
  store i32 0, ptr %a
  store i32 0, ptr %b
  ret void
}

define void @may_index_tested_on_one_path(ptr %p, i64 %i) {
  %c = icmp eq i64 %i, 0
  br i1 %c, label %zero, label %other
zero:
  br label %other
other:
  %a = getelementptr inbounds i32, ptr %p, i64 %i
  %b = getelementptr inbounds i32, ptr %p, i64 0
  store i32 0, ptr %a
  store i32 0, ptr %b
  ret void
}

define void @apart_unequal_indices(ptr %p, i64 %i, i64 %n) {
  %odd = or i64 %n, 1
  %j = add i64 %i, %odd
  %a = getelementptr inbounds i32, ptr %p, i64 %i
  %b = getelementptr inbounds i32, ptr %p, i64 %j
  store i32 0, ptr %a
  store i32 0, ptr %b
  ret void
}

define void @apart_fields_of_any_elements(ptr %p, i64 %i, i64 %j) {
  %a = getelementptr inbounds [3 x i32], ptr %p, i64 %i, i64 0
  %b = getelementptr inbounds [3 x i32], ptr %p, i64 %j, i64 1
  store i32 0, ptr %a
  store i32 0, ptr %b
  ret void
}

define void @may_fields_when_stride_wraps(ptr %p, i64 %i, i64 %j) {
  %a = getelementptr [3 x i32], ptr %p, i64 %i, i64 0
  %b = getelementptr [3 x i32], ptr %p, i64 %j, i64 1
  store i32 0, ptr %a
  store i32 0, ptr %b
  ret void
}

define void @apart_array_after_field(ptr %p, i64 %i) {
  %array = getelementptr nuw i8, ptr %p, i64 4
  %a = getelementptr nuw i32, ptr %array, i64 %i
  store i32 0, ptr %p
  store i32 0, ptr %a
  ret void
}

define void @apart_six_additions(ptr %p, i64 %n) {
  %x1 = add i64 %n, 1
  %x2 = add i64 %x1, 1
  %x3 = add i64 %x2, 1
  %x4 = add i64 %x3, 1
  %x5 = add i64 %x4, 1
  %x6 = add i64 %x5, 1
  %a = getelementptr inbounds i32, ptr %p, i64 %x6
  %b = getelementptr inbounds i32, ptr %p, i64 %n
  store i32 0, ptr %a
  store i32 0, ptr %b
  ret void
}

define void @may_thirteen_additions(ptr %p, i64 %n) {
  %x1 = add i64 %n, 1
  %x2 = add i64 %x1, 1
  %x3 = add i64 %x2, 1
  %x4 = add i64 %x3, 1
  %x5 = add i64 %x4, 1
  %x6 = add i64 %x5, 1
  %x7 = add i64 %x6, 1
  %x8 = add i64 %x7, 1
  %x9 = add i64 %x8, 1
  %x10 = add i64 %x9, 1
  %x11 = add i64 %x10, 1
  %x12 = add i64 %x11, 1
  %x13 = add i64 %x12, 1
  %a = getelementptr inbounds i32, ptr %p, i64 %x13
  %b = getelementptr inbounds i32, ptr %p, i64 %n
  store i32 0, ptr %a
  store i32 0, ptr %b
  ret void
}

define void @apart_mask_under_five(ptr %p, i64 %n) {
  %x0 = and i64 %n, 7
  %x1 = xor i64 %x0, 1
  %x2 = xor i64 %x1, 1
  %x3 = xor i64 %x2, 1
  %x4 = xor i64 %x3, 1
  %x5 = xor i64 %x4, 1
  %a = getelementptr inbounds i32, ptr %p, i64 %x5
  %b = getelementptr inbounds i32, ptr %p, i64 8
  store i32 0, ptr %a
  store i32 0, ptr %b
  ret void
}

define void @may_mask_under_six(ptr %p, i64 %n) {
  %x0 = and i64 %n, 7
  %x1 = xor i64 %x0, 1
  %x2 = xor i64 %x1, 1
  %x3 = xor i64 %x2, 1
  %x4 = xor i64 %x3, 1
  %x5 = xor i64 %x4, 1
  %x6 = xor i64 %x5, 1
  %a = getelementptr inbounds i32, ptr %p, i64 %x6
  %b = getelementptr inbounds i32, ptr %p, i64 8
  store i32 0, ptr %a
  store i32 0, ptr %b
  ret void
}

define void @apart_sum_of_masks(ptr %p, i64 %n, i64 %m) {
  %x = and i64 %n, 3
  %y = and i64 %m, 3
  %i = add i64 %x, %y
  %a = getelementptr inbounds i32, ptr %p, i64 %i
  %b = getelementptr inbounds i32, ptr %p, i64 8
  store i32 0, ptr %a
  store i32 0, ptr %b
  ret void
}

define void @may_sum_of_masks_not_exact(ptr %p, i64 %n, i64 %m) {
  %x = and i64 %n, 3
  %y = and i64 %m, 3
  %i = add i64 %x, %y
  %a = getelementptr inbounds i32, ptr %p, i64 %i
  %b = getelementptr inbounds i32, ptr %p, i64 7
  store i32 0, ptr %a
  store i32 0, ptr %b
  ret void
}

define void @may_sum_of_remainders_not_exact(ptr %p, i64 %n, i64 %m) {
  %x = urem i64 %n, 5
  %y = urem i64 %m, 5
  %i = add i64 %x, %y
  %a = getelementptr inbounds i32, ptr %p, i64 %i
  %b = getelementptr inbounds i32, ptr %p, i64 9
  store i32 0, ptr %a
  store i32 0, ptr %b
  ret void
}

define void @may_low_bits_are_no_stride(ptr %p, i64 %n, i64 %m) {
  %x = and i64 %n, -2
  %y = and i64 %m, -2
  %j = add i64 %y, 3
  %a = getelementptr inbounds i32, ptr %p, i64 %x
  %b = getelementptr inbounds i32, ptr %p, i64 %j
  store i32 0, ptr %a
  store i32 0, ptr %b
  ret void
}

define void @apart_sext_of_nsw(ptr %p, i32 %w) {
  %v = add nsw i32 %w, 1
  %i = sext i32 %w to i64
  %j = sext i32 %v to i64
  %a = getelementptr inbounds i32, ptr %p, i64 %i
  %b = getelementptr inbounds i32, ptr %p, i64 %j
  store i32 0, ptr %a
  store i32 0, ptr %b
  ret void
}

define void @apart_zext_index_and_field_below(ptr %p, i32 %w) {
  %i = zext i32 %w to i64
  %a = getelementptr inbounds i32, ptr %p, i64 %i
  %b = getelementptr inbounds i32, ptr %p, i64 -1
  store i32 0, ptr %a
  store i32 0, ptr %b
  ret void
}

define void @may_sext_index_and_field_below(ptr %p, i32 %w) {
  %i = sext i32 %w to i64
  %a = getelementptr inbounds i32, ptr %p, i64 %i
  %b = getelementptr inbounds i32, ptr %p, i64 -1
  store i32 0, ptr %a
  store i32 0, ptr %b
  ret void
}

define void @apart_select_of_constants(ptr %p, i1 %c) {
  %i = select i1 %c, i64 1, i64 4
  %a = getelementptr inbounds i32, ptr %p, i64 %i
  %b = getelementptr inbounds i32, ptr %p, i64 5
  store i32 0, ptr %a
  store i32 0, ptr %b
  ret void
}

define void @apart_xor_of_nonzero(ptr %p, i64 %n) {
  %j = xor i64 %n, 1
  %a = getelementptr inbounds i32, ptr %p, i64 %n
  %b = getelementptr inbounds i32, ptr %p, i64 %j
  store i32 0, ptr %a
  store i32 0, ptr %b
  ret void
}

define void @apart_counter_from_zero_and_below(ptr %p, i1 %c) {
  br label %loop
loop:
  %i = phi i64 [ 0, %0 ], [ %i1, %loop ]
  %i1 = add nsw i64 %i, 1
  br i1 %c, label %loop, label %exit
exit:
  %a = getelementptr inbounds i32, ptr %p, i64 %i
  %b = getelementptr inbounds i32, ptr %p, i64 -1
  store i32 0, ptr %a
  store i32 0, ptr %b
  ret void
}

define void @apart_phi_of_nonzero_indices(ptr %p, i1 %c) {
  br i1 %c, label %other, label %join
other:
  br label %join
join:
  %i = phi i64 [ 1, %0 ], [ 2, %other ]
  %a = getelementptr inbounds i32, ptr %p, i64 %i
  %b = getelementptr inbounds i32, ptr %p, i64 0
  store i32 0, ptr %a
  store i32 0, ptr %b
  ret void
}

define void @apart_indices_that_differ_in_a_bit(ptr %p, i64 %m, i64 %n) {
  %i = and i64 %m, 6
  %j = or i64 %n, 1
  %a = getelementptr inbounds i32, ptr %p, i64 %i
  %b = getelementptr inbounds i32, ptr %p, i64 %j
  store i32 0, ptr %a
  store i32 0, ptr %b
  ret void
}

define void @apart_unequal_addends(ptr %p, i64 %m, i64 %n) {
  %next = add i64 1, %n
  %i = add nsw i64 %m, %n
  %j = add nsw i64 %m, %next
  %a = getelementptr inbounds i32, ptr %p, i64 %i
  %b = getelementptr inbounds i32, ptr %p, i64 %j
  store i32 0, ptr %a
  store i32 0, ptr %b
  ret void
}

define void @apart_nonnegative_index_extended_both_ways(ptr %p, i32 %n) {
  %m = add nsw i32 %n, -1
  %i = zext nneg i32 %m to i64
  %j = sext i32 %n to i64
  %a = getelementptr inbounds i32, ptr %p, i64 %i
  %b = getelementptr inbounds i32, ptr %p, i64 %j
  store i32 0, ptr %a
  store i32 0, ptr %b
  ret void
}

;; Selects and phis

define void @apart_either_global(i1 %c) {
  %s = select i1 %c, ptr @table, ptr @padded
  store i32 0, ptr %s
  store i32 0, ptr @word
  ret void
}

define void @apart_selects_in_step(i1 %c) {
  %s = select i1 %c, ptr @table, ptr @word
  %t = select i1 %c, ptr @word, ptr @table
  store i32 0, ptr %s
  store i32 0, ptr %t
  ret void
}

define void @may_selects_out_of_step(i1 %c, i1 %d) {
  %s = select i1 %c, ptr @table, ptr @word
  %t = select i1 %d, ptr @word, ptr @table
  store i32 0, ptr %s
  store i32 0, ptr %t
  ret void
}

define void @apart_advancing_pointer(ptr noalias %p, ptr %q, i1 %c) {
entry:
  br label %loop
loop:
  %a = phi ptr [ %p, %entry ], [ %a.next, %loop ]
  store i32 0, ptr %a
  store i32 0, ptr %q
  %a.next = getelementptr i8, ptr %a, i64 4
  br i1 %c, label %loop, label %exit
exit:
  ret void
}

define void @may_pointer_that_catches_up(ptr %p, i1 %c) {
entry:
  %q = getelementptr i8, ptr %p, i64 4
  br label %loop
loop:
  %a = phi ptr [ %p, %entry ], [ %a.next, %loop ]
  store i32 0, ptr %a
  store i32 0, ptr %q
  %a.next = getelementptr i8, ptr %a, i64 4
  br i1 %c, label %loop, label %exit
exit:
  ret void
}

define void @apart_buffers_that_swap(ptr noalias %p, ptr %q, i1 %c) {
entry:
  br label %loop
loop:
  %a = phi ptr [ %p, %entry ], [ %b, %loop ]
  %b = phi ptr [ %q, %entry ], [ %a, %loop ]
  store i32 0, ptr %a
  store i32 0, ptr %b
  %a.next = getelementptr i8, ptr %a, i64 4
  br i1 %c, label %loop, label %exit
exit:
  ret void
}

define void @may_buffers_that_meet(ptr noalias %p, ptr %q, i1 %c) {
entry:
  br label %loop
loop:
  %a = phi ptr [ %p, %entry ], [ %b, %loop ]
  %b = phi ptr [ %q, %entry ], [ %b, %loop ]
  store i32 0, ptr %a
  store i32 0, ptr %b
  %a.next = getelementptr i8, ptr %a, i64 4
  br i1 %c, label %loop, label %exit
exit:
  ret void
}

define void @may_value_from_the_last_trip(ptr %p, i1 %c) {
entry:
  br label %loop
loop:
  %a = phi ptr [ null, %entry ], [ %a.next, %loop ]
  %b = call ptr @next()
  store i32 0, ptr %a
  store i32 0, ptr %b
  %a.next = getelementptr i8, ptr %b, i64 4
  br i1 %c, label %loop, label %exit
exit:
  ret void
}

define void @may_unequal_index_from_the_last_trip(ptr %p, ptr %q, i1 %c) {
entry:
  br label %loop
loop:
  %a = phi ptr [ null, %entry ], [ %a.next, %loop ]
  %i = load volatile i64, ptr %q
  %j = xor i64 %i, 1
  %b = getelementptr inbounds i32, ptr %p, i64 %j
  store i32 0, ptr %a
  store i32 0, ptr %b
  %a.next = getelementptr inbounds i32, ptr %p, i64 %i
  br i1 %c, label %loop, label %exit
exit:
  ret void
}

define void @apart_value_outside_any_loop(i1 %c) {
  br label %first
first:
  %b = call ptr @next()
  %after = getelementptr i8, ptr %b, i64 4
  br i1 %c, label %second, label %join
second:
  br label %join
join:
  %a = phi ptr [ null, %first ], [ %after, %second ]
  store i32 0, ptr %a
  store i32 0, ptr %b
  ret void
}

define void @apart_pointers_in_step(ptr %p, i1 %c) {
  %q = getelementptr i8, ptr %p, i64 4
  br label %loop
loop:
  %a = phi ptr [ %p, %0 ], [ %a1, %loop ]
  %b = phi ptr [ %q, %0 ], [ %b1, %loop ]
  %a1 = getelementptr i8, ptr %a, i64 4
  %b1 = getelementptr i8, ptr %b, i64 4
  br i1 %c, label %loop, label %exit
exit:
  store i32 0, ptr %a
  store i32 0, ptr %b
  ret void
}

define void @may_pointers_at_two_speeds(ptr %p, i1 %c) {
  %q = getelementptr i8, ptr %p, i64 4
  br label %loop
loop:
  %a = phi ptr [ %p, %0 ], [ %a1, %loop ]
  %b = phi ptr [ %q, %0 ], [ %b1, %loop ]
  %a1 = getelementptr i8, ptr %a, i64 8
  %b1 = getelementptr i8, ptr %b, i64 4
  br i1 %c, label %loop, label %exit
exit:
  store i32 0, ptr %a
  store i32 0, ptr %b
  ret void
}

define void @apart_step_from_a_select(i64 %n, i64 %m, i1 %c) {
  %s = select i1 %c, ptr @table, ptr @padded
  %a = getelementptr i8, ptr %s, i64 %n
  %b = getelementptr i8, ptr @word, i64 %m
  store i32 0, ptr %a
  store i32 0, ptr %b
  ret void
}

define void @may_step_from_a_select_that_may_meet(i1 %c) {
  %s = select i1 %c, ptr @table, ptr @padded
  %a = getelementptr i8, ptr %s, i64 16
  %b = getelementptr i8, ptr @table, i64 0
  store i32 0, ptr %a
  store i32 0, ptr %b
  ret void
}

;; What LLVM proves apart, and bbsched does not

define void @missed_index_tested(ptr %p, i64 %i) {
  %c = icmp eq i64 %i, 0
  br i1 %c, label %zero, label %other
zero:
  unreachable
other:
  %a = getelementptr inbounds i32, ptr %p, i64 %i
  %b = getelementptr inbounds i32, ptr %p, i64 0
  store i32 0, ptr %a
  store i32 0, ptr %b
  ret void
}

define void @missed_index_that_divided(ptr %p, i64 %i) {
  %q = udiv i64 100, %i
  %a = getelementptr inbounds i32, ptr %p, i64 %i
  %b = getelementptr inbounds i32, ptr %p, i64 0
  store i32 0, ptr %a
  store i32 0, ptr %b
  ret void
}

define void @missed_counters_in_step(ptr %p, i1 %c) {
  br label %loop
loop:
  %i = phi i64 [ 0, %0 ], [ %i1, %loop ]
  %j = phi i64 [ 1, %0 ], [ %j1, %loop ]
  %i1 = add i64 %i, 1
  %j1 = add i64 %j, 1
  br i1 %c, label %loop, label %exit
exit:
  %a = getelementptr inbounds i32, ptr %p, i64 %i
  %b = getelementptr inbounds i32, ptr %p, i64 %j
  store i32 0, ptr %a
  store i32 0, ptr %b
  ret void
}

!0 = !{i64 16}
!1 = !{i64 0, i64 6}

define void @apart_counters_with_one_step(ptr %p, i64 %step) {
entry:
  br label %loop
loop:
  %i = phi i64 [ 0, %entry ], [ %i.next, %loop ]
  %j = phi i64 [ 1, %entry ], [ %j.next, %loop ]
  %a = getelementptr inbounds i8, ptr %p, i64 %i
  %b = getelementptr inbounds i8, ptr %p, i64 %j
  store i8 0, ptr %a
  store i8 0, ptr %b
  %i.next = add i64 %i, %step
  %j.next = add i64 %j, %step
  br label %loop
}

define void @may_counters_with_two_steps(ptr %p, i64 %step, i64 %other) {
entry:
  br label %loop
loop:
  %i = phi i64 [ 0, %entry ], [ %i.next, %loop ]
  %j = phi i64 [ 1, %entry ], [ %j.next, %loop ]
  %a = getelementptr inbounds i8, ptr %p, i64 %i
  %b = getelementptr inbounds i8, ptr %p, i64 %j
  store i8 0, ptr %a
  store i8 0, ptr %b
  %i.next = add i64 %i, %step
  %j.next = add i64 %j, %other
  br label %loop
}
