// An out-of-order core with a reservation station in front of each of its three pipes.
include "llvm/Target/Target.td"

def ThreePipes : Target;

// What each instruction does, in terms that any model can price.
def WriteALU : SchedWrite;
def WriteMul : SchedWrite;
def WriteLoad : SchedWrite;
def WriteStore : SchedWrite;
def ReadAddend : SchedRead;

class Op<list<SchedReadWrite> costs> : Instruction, Sched<costs> {
  let OutOperandList = (outs);
  let InOperandList = (ins);
  let hasSideEffects = 0;
}

foreach name = ["ADD", "SUB", "SHL", "SHR", "LI"] in
  def name : Op<[WriteALU]>;
def MUL : Op<[WriteMul]>;
def MADD : Op<[WriteMul, ReadDefault, ReadDefault, ReadAddend]>;
let mayLoad = 1 in def LD : Op<[WriteLoad]>;
let mayStore = 1 in def ST : Op<[WriteStore]>;

def ThreePipesModel : SchedMachineModel {
  let IssueWidth = 3;
  let MicroOpBufferSize = 32;
  let CompleteModel = 0;
}

let SchedModel = ThreePipesModel in {
  def P0 : ProcResource<1> { let BufferSize = 4; }
  def P1 : ProcResource<1> { let BufferSize = 6; }
  def P2 : ProcResource<1> { let BufferSize = 7; }
  def PAny : ProcResGroupWithBufferSum<[P0, P1, P2]>;

  def : WriteRes<WriteALU, [PAny]>;
  def : WriteRes<WriteMul, [P1]> { let Latency = 3; }
  def : WriteRes<WriteLoad, [P2]> { let Latency = 4; }
  def : WriteRes<WriteStore, [P2]>;
  def : ReadAdvance<ReadAddend, 2, [WriteMul]>;

  // Only one pipe has a shifter.
  def WriteShift : SchedWriteRes<[P0]>;
  def : InstRW<[WriteShift], (instregex "SH[LR]")>;
}

def : ProcessorModel<"three-pipes", ThreePipesModel, []>;
