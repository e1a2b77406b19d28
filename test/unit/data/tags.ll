; The nodes that tags_test.c refers to.

; struct Point { int id; float x, y; };  struct Body { float mass; struct Point at; };
!0 = !{!"root"}
!1 = !{!"char", !0, i64 0}
!2 = !{!"int", !1, i64 0}
!3 = !{!"float", !1, i64 0}
!4 = !{!"Point", !2, i64 0, !3, i64 4, !3, i64 8}
!5 = !{!"Body", !3, i64 0, !4, i64 8}
!6 = !{!"Derived", !{!"Empty"}, i64 0, !2, i64 0}
!7 = !{!"float", !{!"another root"}, i64 0}
!8=!{ !"i\6Et", !{!"char", !{!"root"}, i64 0}, i64 0 } ; the same as !2
!9 = distinct !{!"int", !1, i64 0}

; The scalar format.
!10 = !{!"char", !0}
!11 = !{!"int", !10}
!12 = !{!"float", !10}
!13 = !{!"const float", !12, i64 1}

; The sized format.
!20 = !{!0, i64 1, !"char"}
!21 = !{!20, i64 4, !"int"}
!22 = !{!20, i64 4, !"float"}
!23 = !{!20, i64 8, !"Pair", !21, i64 0, i64 4, !22, i64 4, i64 4}

; Malformed types.
!30 = !{!"loop", !30, i64 0}
!31 = !{!"there", !32, i64 0}
!32 = !{!"back", !31, i64 0}
!33 = !DIBasicType(name: "int")
!34 = !{!"Short", !2, i64 0, !3}

; Two domains, and their scopes.
!40 = distinct !{!40, !"f"}
!41 = !{!41}
!42 = distinct !{!42, !40, !"f: argument 0"}
!43 = distinct !{!43, !40, !"f: argument 1"}
!44 = !{!44, !41}
!45 = !{!"named", !40}
!46 = !{!"named", !40}

!47 = !{!2, !2, i64 0}
