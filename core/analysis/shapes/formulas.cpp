#include "core/analysis/shapes/formulas.h"

#include <charconv>

namespace savelens {
namespace {

constexpr auto kFormulas = std::to_array<ShapeFormula>({
    {"Acos Acosh Angle Asin Asinh Atan Atanh BesselI0 BesselI0e BesselI1 BesselI1e BesselJ0 BesselJ1 BesselK0 "
     "BesselK0e "
     "BesselK1 BesselK1e BesselY0 BesselY1 ComplexAbs Conj Cos Cosh Dawsn Digamma Elu Erf Erfc Erfinv Exp Expint Expm1 "
     "FresnelCos FresnelSin Imag Inv Invert IsFinite IsInf IsNan LeakyRelu Lgamma Log Log1p LogSoftmax Ndtri "
     "PopulationCount Real Reciprocal Relu Relu6 Rint Rsqrt Selu Sigmoid Sign Sin Sinh Softmax Softplus Softsign "
     "Spence "
     "Tan Tanh EluGrad InvGrad LeakyReluGrad ReciprocalGrad Relu6Grad ReluGrad RsqrtGrad SeluGrad SigmoidGrad "
     "SoftplusGrad SoftsignGrad SqrtGrad TanhGrad LRN LRNGrad MaxPoolGrad MaxPoolGradV2 MaxPool3DGrad BiasAddV1 "
     "MaxPoolGradWithArgmax FractionalMaxPoolGrad Dilation2DBackpropInput Conv3DBackpropInput",
     "$0"},
    {"AdjustContrast AdjustContrastv2 AdjustHue AdjustSaturation HSVToRGB RGBToHSV DrawBoundingBoxes "
     "DrawBoundingBoxesV2 ClipByValue Cumprod Cumsum CumulativeLogsumexp ReverseSequence Reverse Roll RandomShuffle "
     "StatelessShuffle MatrixBandPart BatchMatrixBandPart MatrixSetDiag MatrixSetDiagV2 MatrixSetDiagV3 MatrixInverse "
     "MatrixExponential MatrixLogarithm MatrixSquareRoot Cholesky CholeskyGrad Cross FFT FFT2D FFT3D IFFT IFFT2D "
     "IFFT3D "
     "Bucketize DataFormatDimMap DataFormatVecPermute InplaceAdd InplaceSub InplaceUpdate TensorScatterAdd "
     "TensorScatterMax TensorScatterMin TensorScatterSub TensorScatterUpdate TensorStridedSliceUpdate "
     "ScatterNdNonAliasingAdd Dequantize UniformQuantize UniformDequantize QuantizeAndDequantize "
     "QuantizeAndDequantizeV2 QuantizeAndDequantizeV3 QuantizeAndDequantizeV4 FakeQuantWithMinMaxArgs "
     "FakeQuantWithMinMaxArgsGradient FakeQuantWithMinMaxVars FakeQuantWithMinMaxVarsPerChannel CrossReplicaSum "
     "BatchNormWithGlobalNormalization NcclAllReduce CollectiveReduce CollectiveReduceV2 XlaSharding "
     "TPUReplicatedInput TPUReplicatedOutput LoopCond",
     "$0"},
    {"AsString DecodeBase64 DecodeCompressed DecodeJSONExample EncodeBase64 RegexFullMatch RegexReplace "
     "StaticRegexFullMatch StaticRegexReplace StringLength StringLower StringStrip StringUpper StringToHashBucket "
     "StringToHashBucketFast StringToHashBucketStrong StringToNumber UnicodeScript UnicodeTranscode CaseFoldUTF8 "
     "NormalizeUTF8",
     "$0"},
    {"AssignAdd AssignSub ScatterAdd ScatterDiv ScatterMax ScatterMin ScatterMul ScatterSub ScatterUpdate ScatterNdAdd "
     "ScatterNdMax ScatterNdMin ScatterNdSub ScatterNdUpdate StridedSliceAssign DestroyTemporaryVariable ApplyAdaMax "
     "ApplyAdadelta ApplyAdagrad ApplyAdagradDA ApplyAdagradV2 ApplyAdam ApplyAddSign ApplyCenteredRMSProp ApplyFtrl "
     "ApplyFtrlV2 ApplyGradientDescent ApplyMomentum ApplyPowerSign ApplyProximalAdagrad ApplyProximalGradientDescent "
     "ApplyRMSProp SparseApplyAdadelta SparseApplyAdagrad SparseApplyAdagradDA SparseApplyAdagradV2 "
     "SparseApplyCenteredRMSProp SparseApplyFtrl SparseApplyFtrlV2 SparseApplyMomentum SparseApplyProximalAdagrad "
     "SparseApplyProximalGradientDescent SparseApplyRMSProp",
     "$0"},
    {"ResizeBicubicGrad ResizeBilinearGrad ScaleAndTranslateGrad Dilation2DBackpropFilter Conv3DBackpropFilter "
     "LowerBound UpperBound StackPush StackPushV2 SparseSoftmax SparseDenseCwiseAdd "
     "SparseDenseCwiseDiv SparseDenseCwiseMul ConcatOffset Conv2DBackpropFilterV2 TridiagonalSolve",
     "$1"},
    {"CropAndResizeGradBoxes", "$2"},
    {"SparseTensorDenseAdd", "$3"},
    {"AudioSummary AudioSummaryV2 HistogramSummary ImageSummary MergeSummary ScalarSummary TensorSummary "
     "TensorSummaryV2 SummaryWriter L2Loss CountUpTo ResourceCountUpTo IsVariableInitialized VarIsInitializedOp ToBool "
     "Timestamp ReadFile ShardedFilename ShardedFilespec SerializeTensor StringFormat EncodeJpeg EncodeWav "
     "EncodeJpegVariableQuality LookupTableSize LookupTableSizeV2 QueueSize QueueSizeV2 QueueIsClosed QueueIsClosedV2 "
     "ReaderRead ReaderReadV2 ReaderNumRecordsProduced ReaderNumRecordsProducedV2 ReaderNumWorkUnitsCompleted "
     "ReaderNumWorkUnitsCompletedV2 FixedLengthRecordReaderV2 IdentityReaderV2 TFRecordReaderV2 TextLineReaderV2 "
     "WholeFileReaderV2 MutableDenseHashTableV2 "
     "PriorityQueueV2 "
     "Iterator IteratorV2 OneShotIterator AnonymousIterator AnonymousIteratorV2 AnonymousIteratorV3 "
     "IteratorToStringHandle IteratorFromStringHandle IteratorFromStringHandleV2 IteratorGetNextAsOptional "
     "SerializeIterator OptionalFromValue OptionalNone OptionalHasValue MutexV2 MutexLock GetSessionHandle "
     "GetSessionHandleV2 StageSize MapSize DeviceIndex StatelessRandomGetAlg DummySeedGenerator DummyMemoryCache "
     "DummyIterationCounter AccumulatorNumAccumulated KMC2ChainInitialization TensorArraySizeV2 "
     "TensorArrayWriteV2 TensorArrayScatterV2 TensorArraySplitV2 EmptyTensorMap TensorMapInsert TensorMapSize "
     "TensorMapHasKey TensorListConcatLists TensorListResize TensorListSplit",
     ""},
    {"HashTable MutableHashTable MutableHashTableOfTensors MutableDenseHashTable "
     "PriorityQueue FakeQueue FixedLengthRecordReader IdentityReader TFRecordReader TextLineReader "
     "WholeFileReader ConditionalAccumulator SparseConditionalAccumulator Barrier Stack StackV2 TensorArrayV2",
     "2"},
    {"TensorArrayGradWithShape", "2;"},
    {"MatchingFiles ReaderReadUpTo ReaderReadUpToV2 NonMaxSuppression NonMaxSuppressionV2 NonMaxSuppressionV3 "
     "NonMaxSuppressionWithOverlaps RaggedRange StringNGrams UnicodeDecode UnicodeDecodeWithOffsets UnicodeEncode "
     "ComputeAccidentalHits RegexSplitWithOffsets WordpieceTokenizeWithOffsets SparseSliceGrad",
     "?"},
    {"RandomStandardNormal RandomUniform RandomUniformInt TruncatedNormal ParameterizedTruncatedNormal Empty "
     "StatelessRandomNormal StatelessRandomNormalV2 StatelessRandomUniform StatelessRandomUniformV2 "
     "StatelessRandomUniformInt StatelessRandomUniformIntV2 StatelessRandomUniformFullInt "
     "StatelessRandomUniformFullIntV2 StatelessTruncatedNormal StatelessTruncatedNormalV2 StatelessRandomBinomial "
     "StatelessRandomGammaV2 StatelessRandomGammaV3 StatelessRandomPoisson StatelessParameterizedTruncatedNormal "
     "StridedSliceGrad AvgPool3DGrad FractionalAvgPoolGrad",
     "#0"},
    {"AvgPoolGrad", "#0[0] #0[1] #0[2] #0[3]"},
    {"RandomGamma RandomPoisson RandomPoissonV2", "#0 $1"},
    {"BroadcastTo SparseToDense StatefulStandardNormal", "#1"},
    {"ScatterNd StatefulStandardNormalV2 StatefulTruncatedNormal StatefulUniform StatefulUniformInt "
     "StatefulUniformFullInt",
     "#2"},
    {"CropAndResizeGradImage", "#3"},
    {"StatelessRandomGetKeyCounter", "1; 2"},
    {"StatelessRandomGetKeyCounterAlg", "1; 2;"},
    {"RngReadAndSkip ExtractJpegShape SerializeSparse", "3"},
    {"SerializeManySparse", "? 3"},
    {"TemporaryVariable AccumulateNV2 ParallelConcat ImmutableConst FakeParam InfeedDequeue", "@shape"},
    {"Multinomial StatelessMultinomial", "$0[0] %1"},
    {"LinSpace HistogramFixedWidth", "%2"},
    {"Bincount", "%1"},
    {"DenseBincount", "$0[:-1] %1"},
    {"RaggedBincount", "? %2"},
    {"TopKV2", "$0[:-1] %1"},
    {"TopK", "$0[:-1] @k"},
    {"InTopK InTopKV2", "$0[0]"},
    {"NthElement", "$0[:-1]"},
    {"Unique", "?; $0[0]"},
    {"UniqueWithCounts", "?; $0[0]; ?"},
    {"Diag", "$0 $0"},
    {"MatrixDiag BatchMatrixDiag", "$0 $0[-1]"},
    {"MatrixDeterminant LogMatrixDeterminant", "$0[:-2]"},
    {"Lu", "$0; $0[:-1]"},
    {"MatrixSolve", "$1"},
    {"MatrixSolveLs", "$0[:-2] $0[-1] $1[-1]"},
    {"IRFFT", "$0[:-1] #1[0]"},
    {"IRFFT2D", "$0[:-2] #1[0] #1[1]"},
    {"SparseSoftmaxCrossEntropyWithLogits", "$0[0]; $0[0] $0[1]"},
    {"CTCLoss CTCLossV2", "$0[1]; $0[0] $0[1] $0[2]"},
    {"CTCGreedyDecoder", "? 2; ?; 2; $0[1] 1"},
    {"UniformCandidateSampler LogUniformCandidateSampler LearnedUnigramCandidateSampler FixedUnigramCandidateSampler "
     "ThreadUnsafeUnigramCandidateSampler AllCandidateSampler",
     "@num_sampled; $0[0] @num_true; @num_sampled"},
    {"SegmentMax SegmentMean SegmentMin SegmentProd SegmentSum SparseSegmentMean SparseSegmentSqrtN SparseSegmentSum",
     "? $0[1:]"},
    {"SegmentMaxV2 SegmentMinV2 SegmentProdV2 SegmentSumV2", "%2 $0[1:]"},
    {"SparseSegmentMeanWithNumSegments SparseSegmentSqrtNWithNumSegments SparseSegmentSumWithNumSegments "
     "SparseSegmentMeanGrad SparseSegmentSqrtNGrad SparseSegmentSumGrad",
     "%3 $0[1:]"},
    {"SparseFillEmptyRows", "? $2[0]; ?; #2[0]; $0[0]"},
    {"SparseFillEmptyRowsGrad", "$0;"},
    {"SparseReshape", "$0[0] $2[0]; $2[0]"},
    {"SparseReorder", "$0[0] $0[1]; $1[0]"},
    {"SparseSlice SparseAdd", "? $2[0]; ?; $2[0]"},
    {"SparseCross SparseCrossV2 SparseCrossHashed StringSplit StringSplitV2", "? 2; ?; 2"},
    {"DeserializeSparse DeserializeManySparse TakeManySparseFromTensorsMap RaggedTensorToSparse "
     "DenseToDenseSetOperation DenseToSparseSetOperation SparseToSparseSetOperation",
     "? ?; ?"},
    {"LookupTableExport LookupTableExportV2", "?; *"},
    {"DecodeRaw DecodePaddedRaw", "$0 ?"},
    {"DecodeCSV", "$0"},
    {"EncodePng", "$0[:-3]"},
    {"DecodeGif", "? ? ? 3"},
    {"ResizeArea ResizeBicubic ResizeBilinear ResizeNearestNeighbor ResizeNearestNeighborGrad ScaleAndTranslate "
     "ExtractGlimpse ExtractGlimpseV2",
     "$0[0] #1[0] #1[1] $0[3]"},
    {"QuantizedResizeBilinear", "$0[0] #1[0] #1[1] $0[3];"},
    {"ImageProjectiveTransformV2 ImageProjectiveTransformV3", "$0[0] #2[0] #2[1] $0[3]"},
    {"CropAndResize", "$1[0] #3[0] #3[1] $0[3]"},
    {"NonMaxSuppressionV5", "?; ?;"},
    {"SampleDistortedBoundingBox SampleDistortedBoundingBoxV2 StatelessSampleDistortedBoundingBox", "3; 3; 1 1 4"},
    {"FractionalAvgPool FractionalMaxPool", "? ? ? ?; ?"},
    {"Quantize QuantizeV2 QuantizedRelu QuantizedRelu6 QuantizedReluX QuantizedBiasAdd QuantizeDownAndShrinkRange "
     "Requantize QuantizedInstanceNorm QuantizedBatchNormWithGlobalNormalization",
     "$0;"},
    {"RequantizationRange", ""},
    {"FakeQuantWithMinMaxVarsGradient FakeQuantWithMinMaxVarsPerChannelGradient QuantizeAndDequantizeV4Grad", "$0; $2"},
    {"LSTMBlockCellGrad", "$1[0] $1[1]; $0[0] $7[0]; $1[1]"},
    {"BlockLSTMGrad BlockLSTMGradV2", "$1; $2; $3; $4; $5; $6; $7; $8"},
    {"SparseSegmentSumGradV2 SparseSegmentMeanGradV2 SparseSegmentSqrtNGradV2", "? $0[1:]; ?"},
    {"SparseConcat", "? $0[1]; ?; $0[1]"},
    {"CudnnRNNBackprop CudnnRNNBackpropV2 CudnnRNNBackpropV3", "$0; $1; $2; $3"},
    {"CudnnRNNParamsSize", "1"},
    {"CudnnRNNCanonicalToParams CudnnRNNCanonicalToParamsV2", "?"},
    {"KmeansPlusPlusInitialization", "%1 $0[1]"},
    {"NearestNeighbors", "$0[0] ?"},
    {"UnravelIndex", "$1[0] $0"},
});

int64_t numberIn(std::string_view text, int64_t byDefault) {
  std::from_chars(text.data(), text.data() + text.size(), byDefault);
  return byDefault;
}

Shape shapeOfTerm(std::string_view term, const OpCall& call) {
  const size_t bracket = std::min(term.find('['), term.size());
  const std::string_view name = term.substr(1, bracket - 1);
  Shape shape;
  switch (term.front()) {
    case '*': return unknownShape();
    case '$': shape = call.shape(numberIn(name, 0)); break;
    case '#': shape = call.in(numberIn(name, 0)).asShape(); break;
    case '%': return {{call.in(numberIn(name, 0)).element().size()}};
    case '@':
      return call.numbers(name).empty() ? call.shapeAttr(name) : Shape{{std::max<int64_t>(call.number(name), -1)}};
    default: return {{numberIn(term, -1)}};
  }
  if (bracket == term.size()) return shape;
  const int64_t first = numberIn(term.substr(bracket + 1), 0);
  const size_t colon = term.find(':');
  return colon == std::string_view::npos ? Shape{{sizeAt(shape, first)}}
                                         : axesOf(shape, first, numberIn(term.substr(colon + 1), INT64_MAX));
}

}  // namespace

std::span<const ShapeFormula> shapeFormulas() {
  return kFormulas;
}

void applyFormula(std::string_view outputs, OpCall& call) {
  if (outputs == "$0") return call.giveAll(call.shape(0));
  Shape shape;
  size_t port = 0;
  for (size_t at = 0; at < outputs.size();) {
    const size_t end = std::min(outputs.find_first_of(" ;", at), outputs.size());
    if (end > at) shape = std::move(shape) + shapeOfTerm(outputs.substr(at, end - at), call);
    if (end < outputs.size() && outputs[end] == ';') call.give(std::exchange(shape, {}), port++);
    at = end + 1;
  }
  call.giveAll(shape, port);
}

}  // namespace savelens
