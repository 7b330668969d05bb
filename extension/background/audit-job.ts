import { z } from "zod";

export const addressSchema = z.object({ url: z.url({ protocol: /^https?$/ }) });

export const jobSchema = addressSchema.extend({
  probeAgents: z.boolean().optional(),
  nameTerms: addressSchema.shape.url.optional(),
  forgetTerms: z.string().optional(),
});
