import { onnx } from 'onnx-proto';
import type { Matrix } from './matrix';

const { DataType } = onnx.TensorProto;
const { AttributeType } = onnx.AttributeProto;

export const TYPES = {
  float32: DataType.FLOAT,
  float64: DataType.DOUBLE,
  int32: DataType.INT32,
  int64: DataType.INT64,
} as const;

/** A Uint16Array holds bfloat16. */
type Values = Float32Array | Int8Array | Uint8Array | Uint16Array | BigInt64Array;

/** A plain number is an integer. */
type Attributes = Record<string, number | readonly number[] | { readonly float: number }>;

/** Stores bytes outside the protobuf, which cannot pass 2 GB, and says where. */
export type ExternalData = (bytes: Uint8Array) => { location: string; offset: number };

const IR_VERSION = 9;
const OPSET = 17;
const CONTRIB_DOMAIN = 'com.microsoft';
const MAX_INLINE_BYTES = 1024;

/** Builds an ONNX graph. Values are referred to by the names that the methods return. */
export class GraphBuilder {
  private readonly nodes: onnx.INodeProto[] = [];
  private readonly constants: onnx.ITensorProto[] = [];
  private readonly inputs: onnx.IValueInfoProto[] = [];
  private readonly outputs: onnx.IValueInfoProto[] = [];
  private readonly small = new Map<string, string>();
  private count = 0;

  constructor(private readonly external?: ExternalData) {}

  input(name: string, type: keyof typeof TYPES, shape: readonly (number | string)[]): string {
    // An empty name leaves a size open, and ties it to no other.
    const dim = shape.map((size) => (typeof size === 'number' ? { dimValue: size } : size ? { dimParam: size } : {}));
    this.inputs.push({ name, type: { tensorType: { elemType: TYPES[type], shape: { dim } } } });
    return name;
  }

  output(name: string, value: string): void {
    this.nodes.push({ opType: 'Identity', input: [value], output: [name] });
    this.outputs.push({ name, type: { tensorType: { elemType: TYPES.float32 } } });
  }

  constant(values: Values, dims: readonly number[] = [values.length]): string {
    const name = this.newName('constant');
    const bytes = new Uint8Array(values.buffer, values.byteOffset, values.byteLength);
    const tensor: onnx.ITensorProto = { name, dims: [...dims], dataType: typeOf(values) };
    if (this.external && bytes.length > MAX_INLINE_BYTES) {
      const place = { ...this.external(bytes), length: bytes.length };
      tensor.dataLocation = onnx.TensorProto.DataLocation.EXTERNAL;
      tensor.externalData = Object.entries(place).map(([key, value]) => ({ key, value: String(value) }));
    } else {
      tensor.rawData = bytes;
    }
    this.constants.push(tensor);
    return name;
  }

  matrix({ values, rows, columns }: Matrix): string {
    return this.constant(values, [rows, columns]);
  }

  scalar(value: number): string {
    return this.shared(`scalar ${value}`, () => this.constant(Float32Array.of(value), []));
  }

  integers(...values: number[]): string {
    return this.shared(`integers ${values.join()}`, () => this.constant(BigInt64Array.from(values, BigInt)));
  }

  /** An operator with one output. A name such as `com.microsoft.QuickGelu` picks ONNX Runtime's own domain. */
  op(type: string, inputs: readonly string[], attributes: Attributes = {}): string {
    return this.opWithOutputs(type, inputs, attributes, ['result']).result;
  }

  opWithOutputs<Name extends string>(
    type: string,
    inputs: readonly string[],
    attributes: Attributes,
    names: readonly Name[],
  ): Record<Name, string> {
    const contributed = type.startsWith(CONTRIB_DOMAIN);
    const opType = contributed ? type.slice(CONTRIB_DOMAIN.length + 1) : type;
    const outputs = names.map((name) => [name, this.newName(opType)] as const);
    this.nodes.push({
      opType,
      domain: contributed ? CONTRIB_DOMAIN : '',
      input: [...inputs],
      output: outputs.map(([, value]) => value),
      attribute: Object.entries(attributes).map(([name, value]) => attributeOf(name, value)),
    });
    return Object.fromEntries(outputs) as Record<Name, string>;
  }

  reshape(value: string, ...shape: number[]): string {
    return this.op('Reshape', [value, this.integers(...shape)]);
  }

  encode(): Uint8Array {
    return onnx.ModelProto.encode({
      irVersion: IR_VERSION,
      producerName: 'undertone',
      opsetImport: [
        { domain: '', version: OPSET },
        { domain: CONTRIB_DOMAIN, version: 1 },
      ],
      graph: {
        name: 'undertone',
        node: this.nodes,
        initializer: this.constants,
        input: this.inputs,
        output: this.outputs,
      },
    }).finish();
  }

  /** A graph loads faster with fewer constants. */
  private shared(key: string, add: () => string): string {
    const name = this.small.get(key) ?? add();
    this.small.set(key, name);
    return name;
  }

  private newName(kind: string): string {
    return `${kind}_${this.count++}`;
  }
}

function typeOf(values: Values): onnx.TensorProto.DataType {
  if (values instanceof Float32Array) return DataType.FLOAT;
  if (values instanceof Int8Array) return DataType.INT8;
  if (values instanceof Uint8Array) return DataType.UINT8;
  return values instanceof Uint16Array ? DataType.BFLOAT16 : DataType.INT64;
}

function attributeOf(name: string, value: Attributes[string]): onnx.IAttributeProto {
  if (typeof value === 'number') return { name, type: AttributeType.INT, i: value };
  if ('float' in value) return { name, type: AttributeType.FLOAT, f: value.float };
  return { name, type: AttributeType.INTS, ints: [...value] };
}
