// Calls a module's functions as node.py asks: a line of JSON in, and a line out.
import { createInterface } from "node:readline";

const functions = await import(process.argv[2]);
for await (const line of createInterface({ input: process.stdin })) {
  const [name, given] = JSON.parse(line);
  try {
    console.log(JSON.stringify({ result: await functions[name](...given) }));
  } catch (error) {
    console.log(JSON.stringify({ error: error.stack }));
  }
}
process.exit();
