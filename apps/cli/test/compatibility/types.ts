import { join } from "node:path";
import { API, type Checker, SymbolFlags, type Type, TypeFlags } from "typescript/sync";

type Verb = "takes" | "returns";
type Place = { path: string; verb: Verb; within: Type[] };
type Reading = { checker: Checker; nameOf: (type: Type, verb: Verb) => string | undefined };

const PROJECT = join(import.meta.dirname, "../../../../tsconfig.published.json");

/** Described once, and named wherever else they occur. To change this list is to change the recorded lines. */
const SHARED = new Set(
  `AskInput AskOutcome AskedRequest Desk Guarded Item ItemNews Json NotifyInput Outcome Party
  Request ReviewOptions Run RunningTurn Terms TurnDesk TurnGuarded WorkOptions`.split(/\s+/),
);

/** What the compiler sees in these modules, given by name and file, as lines like those of a schema. */
export function linesOfTypes(modules: Record<string, string>): string[] {
  using api = new API();
  const { checker } = api.createSnapshot({ openProjects: [PROJECT] }).getConfiguredProject(PROJECT);
  const exported = Object.entries(modules).flatMap(([module, file]) =>
    checker.getExportsOfModule(checker.getSymbolOfSourceFile(file)).map((given) => {
      const symbol = given.flags & SymbolFlags.Alias ? checker.getAliasedSymbol(given) : given;
      const isType = symbol.flags & SymbolFlags.Type && !(symbol.flags & SymbolFlags.Class);
      // A schema and its type share a name, and only the type is published.
      const type = isType ? checker.getDeclaredTypeOfSymbol(symbol) : checker.getTypeOfSymbol(symbol);
      return { name: given.name, owner: `type ${module}.${given.name}`, type };
    }),
  );

  const shared = exported.filter(({ name }) => SHARED.has(name));
  const taken = new Set<(typeof exported)[number]>();
  const linesOf = ({ owner, type: root }, rootVerb: Verb) => {
    function nameOf(type: Type, verb: Verb) {
      if (type.id === root.id) return undefined;
      const alias = type.getAliasSymbol()?.name;
      const named = shared.find((each) => each.type.id === type.id || each.name === alias);
      if (named && verb === "takes") taken.add(named);
      return named?.name;
    }
    const place = { path: "$", verb: rootVerb, within: [] };
    return describe(root, place, { checker, nameOf }).map((line) => `${owner} ${line}`);
  };
  const lines = exported.flatMap((each) => linesOf(each, "returns"));
  for (const each of taken) lines.push(...linesOf(each, "takes"));
  return lines;
}

function describe(type: Type, { path, verb, within }: Place, reading: Reading): string[] {
  const { checker, nameOf } = reading;
  const is = (kind: string) => [`${verb} ${path} as ${kind}`];
  const inside = (child: Type, step = "", childVerb = verb) =>
    describe(child, { path: path + step, verb: childVerb, within: [...within, type] }, reading);

  if (type.flags & TypeFlags.Undefined) return [];
  if (within.some(({ id }) => id === type.id)) return is("itself");
  const name = nameOf(type, verb) ?? opaqueName(type);
  if (name) return is(name);
  if (type.isUnionType()) return type.getTypes().flatMap((member) => inside(member, tagOf(member, checker)));
  if (checker.isArrayType(type)) return [...is("array"), ...inside(checker.getTypeArguments(type)[0], "[]")];
  if (type.getSymbol()?.name === "Promise")
    return [...is("promise"), ...inside(checker.getAwaitedType(type), "!")];
  if (type.flags & (TypeFlags.Instantiable | TypeFlags.NonPrimitive)) return is("generic");
  const isObject = (each: Type) => !(each.flags & TypeFlags.Primitive);
  if (!(type.isObjectType() || (type.isIntersectionType() && type.getTypes().every(isObject)))) {
    return is(checker.typeToString(type));
  }

  const member = (key: string, of: string, child: Type, optional: boolean, childVerb: Verb) => [
    ...(optional ? [] : [`${childVerb === "takes" ? "needs" : "always has"} ${key} in ${path}${of}`]),
    ...inside(child, `${of}.${key}`, childVerb),
  ];
  const opposite = verb === "takes" ? "returns" : "takes";
  return [
    ...is("object"),
    ...type.getIndexInfos().flatMap(({ valueType }) => inside(valueType, ".*")),
    ...type.getProperties().flatMap((property) => {
      if (property.name === "prototype" || isForeign(property, /typescript|@types/)) return [];
      const optional = Boolean(property.flags & SymbolFlags.Optional);
      return member(property.name, "", checker.getTypeOfSymbol(property), optional, verb);
    }),
    ...[...type.getCallSignatures(), ...type.getConstructSignatures()].flatMap((signature, overload) => {
      const call = `(${overload || ""})`;
      const parameters = signature.getParameters().flatMap((parameter, position) => {
        const optional = checker.isOptionalParameter(parameter.valueDeclaration.resolve());
        return member(String(position), call, checker.getTypeOfSymbol(parameter), optional, opposite);
      });
      return [
        `${opposite} ${path}${call} as arguments`,
        ...parameters,
        ...inside(signature.getReturnType(), `${call}>`),
      ];
    }),
  ];
}

/** The types of Node and the frameworks are theirs to change, and a `Call` has its procedure's lines. */
function opaqueName(type: Type): string | undefined {
  const [alias, symbol] = [type.getAliasSymbol(), type.getSymbol()];
  if (alias?.name === "Call" || (alias && isForeign(alias, /^(?!.*\/(zod|@typescript)\/)/)))
    return alias.name;
  const isNamed = symbol && symbol.flags & (SymbolFlags.Class | SymbolFlags.Interface) && isForeign(symbol);
  return isNamed && !/^(Promise|Array|ReadonlyArray)$/.test(symbol.name) ? symbol.name : undefined;
}

function isForeign({ declarations }, from = /./): boolean {
  return declarations.some(({ path }) => path.includes("/node_modules/") && from.test(path));
}

/** Tells the members of a union apart, by the first property that has one fixed value. */
function tagOf(type: Type, checker: Checker): string {
  if (!type.isObjectType() && !type.isIntersectionType()) return "";
  const fixed = checker.getTypeOfSymbol(type.getProperties()).find((each) => each.isLiteralType());
  return fixed ? `(${checker.typeToString(fixed).replaceAll('"', "")})` : "";
}
