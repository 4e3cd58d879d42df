export * from "../../../scripts/fflate.mjs";
