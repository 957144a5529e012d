import {
  create,
  type DescField,
  type DescMessage,
  type Message,
  type MessageInitShape,
  type MessageShape,
  ScalarType,
} from "@bufbuild/protobuf";
import { type Duration, DurationSchema, durationFromMs } from "@bufbuild/protobuf/wkt";

/** A message as one writes it: any field may be left out, and counts and seconds are numbers. */
export type Input<T> = T extends bigint
  ? number | bigint
  : T extends Duration
    ? number | Duration
    : T extends readonly (infer Entry)[]
      ? readonly Input<Entry>[]
      : T extends Message
        ? { [Name in keyof T]?: Input<T[Name]> }
        : T;

/** Refuses a misspelt field, which would otherwise ask about another position without a word. */
export function message<Schema extends DescMessage>(
  schema: Schema,
  input: unknown,
): MessageShape<Schema> {
  if (typeof input !== "object" || input === null || Array.isArray(input)) {
    throw new TypeError(`expected an object for ${schema.name}, not ${String(input)}`);
  }
  const given = Object.entries(input).filter(([name, value]) => name[0] !== "$" && value != null);
  const fields = given.map(([name, value]) => {
    const field = schema.field[name];
    if (!field) throw new TypeError(`${schema.name} has no field "${name}"`);
    if (field.fieldKind !== "list") return [name, one(field, value)];
    if (!Array.isArray(value)) throw new TypeError(`${schema.name}.${name} is a list`);
    return [name, value.map((entry) => one(field, entry))];
  });
  return create(schema, Object.fromEntries(fields) as MessageInitShape<Schema>);
}

function one(field: DescField, value: unknown): unknown {
  if (typeof value === "number") {
    if (field.message?.typeName === DurationSchema.typeName) return durationFromMs(value * 1000);
    if (field.scalar === ScalarType.UINT64) return BigInt(value);
  }
  return field.message ? message(field.message, value) : value;
}
