import type { Workshop } from "../rounds/services.ts";
import { keepHeapSmall } from "./small-heap.ts";

keepHeapSmall();
const { localWorkshop } = await import("./local-workshop.ts");

/** What piscina calls in the worker thread. */
export default function work({ job, args }: { job: keyof Workshop; args: unknown[] }): Promise<unknown> {
  return Reflect.apply(localWorkshop[job], localWorkshop, args);
}
