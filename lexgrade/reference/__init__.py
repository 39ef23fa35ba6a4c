"""The API's OpenAPI schema, and the reference page that is made from it."""
