// Every construct that bbsched takes from TableGen, for test/unit/tablegen_test.c.
// llvm-tblgen names a class after the opcodes that an InstRW gives it, or else after its SchedRW
// list. So an opcode here is either OP<something>, or op_ and the names in its list.
include "llvm/Target/Target.td"

def Instrs : InstrInfo;
def Toy : Target { let InstructionSet = Instrs; }
def Model : SchedMachineModel {
  let CompleteModel = 0; let IssueWidth = 4; let MicroOpBufferSize = 20; let LoadLatency = 7;
}
def : ProcessorModel<"toy", Model, []>;

class Op<list<SchedReadWrite> costs = []> : Instruction, Sched<costs> {
  let Namespace = "Toy"; let OutOperandList = (outs); let InOperandList = (ins);
  let hasSideEffects = 0;
}

foreach name = ["Plain", "Slow", "Aliased", "Lacking", "Unwritten"] in def name : SchedWrite;
foreach name = ["Late", "Picky", "Renamed"] in def name : SchedRead;
def Twice : WriteSequence<[Plain, Slow], 2>;

def op_Plain : Op<[Plain]>;
def op_Slow_Plain_Late : Op<[Slow, Plain, Late]>;
def op_Twice_ReadDefault_Picky_Renamed : Op<[Twice, ReadDefault, Picky, Renamed]>;
def op_Aliased_Picky : Op<[Aliased, Picky]>;
def op_Lacking : Op<[Lacking]>;
def OPoverridden : Op<[Plain]>;
def OPmatchedA : Op<[Slow]>;
def OPmatchedB : Op;
def OPtimed : Op;

let SchedModel = Model in {
  def U2 : ProcResource<2> { let BufferSize = 8; }
  def U10 : ProcResource<3> { let BufferSize = 0; }
  def U3 : ProcResource<2> { let Super = U10; }
  def U4 : ProcResource<1> { let Super = U3; let BufferSize = 1; }
  foreach name = ["Port5", "Port01", "Port015", "Port10", "Port1a", "Port_1", "Port"] in
    def name : ProcResource<1>;
  def Queue : ProcResource<2>;
  def G23 : ProcResGroup<[U2, U3]> { let BufferSize = 5; }
  def G310 : ProcResGroup<[U10, U3]>;
  def Whole : ProcResGroup<[U2, U3, U10]>;

  def : WriteRes<Plain, [U2]>;
  def : WriteRes<Slow, [U4, Queue]> { let Latency = 5; let ReleaseAtCycles = [3, 2]; }
  def : WriteRes<Unwritten, []>;
  let Unsupported = 1 in def : WriteRes<Lacking, []>;
  def Alone : SchedWriteRes<[G23]> { let SingleIssue = 1; let NumMicroOps = 3; let Latency = 0; }
  def : SchedAlias<Aliased, Alone>;
  def Timed : SchedWriteRes<[Queue, U4]> {
    let AcquireAtCycles = [2, 1]; let ReleaseAtCycles = [5, 2]; let RetireOOO = 1; let EndGroup = 1;
  }

  def : ReadAdvance<Late, -1>;
  def : ReadAdvance<Picky, 2, [Slow, Alone, Plain], [1, -3]>;
  def Early : SchedReadAdvance<4, [Timed]>;
  def : SchedAlias<Renamed, Early>;

  def : InstRW<[Alone, Early], (instrs OPoverridden)>;
  def : InstRW<[Plain, Plain], (instregex "OPmatched[AB]$", "OPmatchedA")>;
  def : InstRW<[Timed], (instrs OPtimed)>;
}

// Each pair of resources, a resource with itself included.
foreach a = [U2, U10, U3, U4, G23, G310, Whole] in
  foreach b = [U2, U10, U3, G23, G310, Whole] in {
    def OP#a#b : Op;
    let SchedModel = Model in {
      def W#a#b : SchedWriteRes<[a, b]> { let ReleaseAtCycles = [2, 3]; }
      def : InstRW<[!cast<SchedWrite>("W"#a#b)], (instrs !cast<Op>("OP"#a#b))>;
    }
  }
