use std::time::Duration;

use crate::rules::{CodeError, Rules};
use crate::service::ServiceError;

/// Every way in which a request can fail. `explain` words it, and `problem` makes the reply.
#[derive(Debug)]
pub enum ApiError {
    NoSuchRoute,
    MethodNotAllowed,
    BodyTooSlow { deadline: Duration },
    BodyTooLarge { limit: usize },
    MalformedJson(String),
    Invalid { field: Option<String>, detail: String },
    BadCode { field: String, error: CodeError, rules: Rules },
    RateLimited { games_per_hour: u32, wait: Duration },
    Service(ServiceError),
}

impl From<ServiceError> for ApiError {
    fn from(error: ServiceError) -> Self {
        Self::Service(error)
    }
}
