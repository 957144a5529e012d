/** The API's messages and services, generated from proto/. */

export * from "./generated/google/rpc/error_details_pb";
export * from "./generated/sixfold/v1/analysis_pb";
export * from "./generated/sixfold/v1/analysis_service_pb";
export * from "./generated/sixfold/v1/file_service_pb";
export * from "./generated/sixfold/v1/record_pb";
export * from "./generated/sixfold/v1/review_pb";
export * from "./generated/sixfold/v1/rules_service_pb";
export * from "./generated/sixfold/v1/setup_pb";
export * from "./generated/sixfold/v1/state_pb";
