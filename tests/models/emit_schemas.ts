// Prints the schemas that zod and TypeBox write, by name.
import { Type } from "@sinclair/typebox";
import { z } from "zod";

const say = z.object({ kind: z.literal("say"), text: z.string().min(1) });
const wait = z.object({ kind: z.literal("wait"), ms: z.int().positive() });
const tree = z.object({
  name: z.string(),
  get children() {
    return z.array(tree).optional();
  },
});
const address = z.object({ city: z.string() }).meta({ id: "Address", example: { city: "Oslo" } });
const order = z.object({
  id: z.uuid(),
  email: z.email(),
  at: z.iso.datetime(),
  note: z.string().nullish(),
  point: z.tuple([z.number(), z.number()]),
  row: z.tuple([z.string()], z.int()),
  counts: z.record(z.string(), z.int()),
  flags: z.record(z.enum(["a", "b"]), z.boolean()),
  step: z.discriminatedUnion("kind", [say, wait]),
  both: z.intersection(z.looseObject({ a: z.string() }), z.looseObject({ b: z.int() })),
  home: address,
  work: address.describe("Where to send the bill."),
  tree,
  anything: z.json(),
  code: z.templateLiteral(["job-", z.int()]),
});

const leaf = Type.Object({ n: Type.Integer() }, { $id: "Leaf" });
const event = (kind: string) => Type.Object({ kind: Type.Literal(kind), at: Type.Number() });
const shapes = Type.Module({
  Circle: Type.Object({ radius: Type.Number(), inner: Type.Optional(Type.Ref("Square")) }),
  Square: Type.Object({ side: Type.Number(), inner: Type.Optional(Type.Ref("Circle")) }),
});
const node = Type.Recursive((self) => Type.Object({ kids: Type.Array(self) }));

console.log(
  JSON.stringify({
    zod_order: z.toJSONSchema(order),
    zod_order_draft_7: z.toJSONSchema(order, { target: "draft-7", reused: "ref" }),
    zod_order_draft_4: z.toJSONSchema(order, { target: "draft-4", io: "input" }),
    zod_step: z.toJSONSchema(z.discriminatedUnion("kind", [say, wait])),
    zod_tree: z.toJSONSchema(tree),
    zod_list: z.toJSONSchema(z.array(say)),
    typebox_order: Type.Object({
      first: leaf,
      again: leaf,
      linked: Type.Ref("Leaf"),
      point: Type.Tuple([Type.Integer(), Type.String()]),
      byName: Type.Record(Type.String(), leaf),
      byNumber: Type.Record(Type.Integer(), Type.Boolean()),
      size: Type.Union([Type.Literal("s"), Type.Literal("m"), Type.Null()]),
      both: Type.Intersect([Type.Object({ a: Type.String() }), Type.Object({ b: Type.Number() })], {
        unevaluatedProperties: false,
      }),
      node,
      shape: shapes.Import("Circle"),
    }),
    typebox_event: Type.Union([event("start"), event("stop")]),
    typebox_node: node,
    typebox_module: shapes.Import("Square"),
  }),
);
