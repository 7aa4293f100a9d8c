// Writes the types of the server's answers from its OpenAPI document, for the type checker alone.
import { execFileSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import openapiTS, { astToString } from "openapi-typescript";

const env = { ...process.env, PYTHONPATH: fileURLToPath(new URL("../../src", import.meta.url)) };
const document = JSON.parse(execFileSync("python", ["-m", "lazaretto.server.openapi"], { env }));
writeFileSync(new URL("../src/lib/api/schema.ts", import.meta.url), astToString(await openapiTS(document)));
