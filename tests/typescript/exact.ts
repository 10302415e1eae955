/** The same structure with no names, so that two declarations of it are identical. */
type Plain<T> = unknown extends T
  ? T
  : T extends string | number | boolean | null | undefined
    ? T
    : T extends (infer Item)[]
      ? Plain<Item>[]
      : { [Key in keyof T]: Plain<T[Key]> };

/** Stricter than assignability both ways, which lets an optional property go missing. */
export type Same<A, B> =
  (<T>() => T extends A ? 1 : 2) extends <T>() => T extends B ? 1 : 2 ? true : false;

export type Exact<A, B> = Same<Plain<A>, Plain<B>>;
