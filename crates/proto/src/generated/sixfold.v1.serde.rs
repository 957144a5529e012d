impl serde::Serialize for AddItemsRequest {
    #[allow(deprecated)]
    fn serialize<S>(&self, serializer: S) -> std::result::Result<S::Ok, S::Error>
    where
        S: serde::Serializer,
    {
        use serde::ser::SerializeStruct;
        let mut len = 0;
        if !self.job.is_empty() {
            len += 1;
        }
        if self.offset != 0 {
            len += 1;
        }
        if !self.items.is_empty() {
            len += 1;
        }
        if self.more {
            len += 1;
        }
        if !self.rows.is_empty() {
            len += 1;
        }
        let mut struct_ser = serializer.serialize_struct("sixfold.v1.AddItemsRequest", len)?;
        if !self.job.is_empty() {
            struct_ser.serialize_field("job", &self.job)?;
        }
        if self.offset != 0 {
            struct_ser.serialize_field("offset", &self.offset)?;
        }
        if !self.items.is_empty() {
            struct_ser.serialize_field("items", &self.items)?;
        }
        if self.more {
            struct_ser.serialize_field("more", &self.more)?;
        }
        if !self.rows.is_empty() {
            struct_ser.serialize_field("rows", &self.rows)?;
        }
        struct_ser.end()
    }
}
impl<'de> serde::Deserialize<'de> for AddItemsRequest {
    #[allow(deprecated)]
    fn deserialize<D>(deserializer: D) -> std::result::Result<Self, D::Error>
    where
        D: serde::Deserializer<'de>,
    {
        const FIELDS: &[&str] = &[
            "job",
            "offset",
            "items",
            "more",
            "rows",
        ];

        #[allow(clippy::enum_variant_names)]
        enum GeneratedField {
            Job,
            Offset,
            Items,
            More,
            Rows,
        }
        impl<'de> serde::Deserialize<'de> for GeneratedField {
            fn deserialize<D>(deserializer: D) -> std::result::Result<GeneratedField, D::Error>
            where
                D: serde::Deserializer<'de>,
            {
                struct GeneratedVisitor;

                impl serde::de::Visitor<'_> for GeneratedVisitor {
                    type Value = GeneratedField;

                    fn expecting(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                        write!(formatter, "expected one of: {:?}", &FIELDS)
                    }

                    #[allow(unused_variables)]
                    fn visit_str<E>(self, value: &str) -> std::result::Result<GeneratedField, E>
                    where
                        E: serde::de::Error,
                    {
                        match value {
                            "job" => Ok(GeneratedField::Job),
                            "offset" => Ok(GeneratedField::Offset),
                            "items" => Ok(GeneratedField::Items),
                            "more" => Ok(GeneratedField::More),
                            "rows" => Ok(GeneratedField::Rows),
                            _ => Err(serde::de::Error::unknown_field(value, FIELDS)),
                        }
                    }
                }
                deserializer.deserialize_identifier(GeneratedVisitor)
            }
        }
        struct GeneratedVisitor;
        impl<'de> serde::de::Visitor<'de> for GeneratedVisitor {
            type Value = AddItemsRequest;

            fn expecting(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                formatter.write_str("struct sixfold.v1.AddItemsRequest")
            }

            fn visit_map<V>(self, mut map_: V) -> std::result::Result<AddItemsRequest, V::Error>
                where
                    V: serde::de::MapAccess<'de>,
            {
                let mut job__ = None;
                let mut offset__ = None;
                let mut items__ = None;
                let mut more__ = None;
                let mut rows__ = None;
                while let Some(k) = map_.next_key()? {
                    match k {
                        GeneratedField::Job => {
                            if job__.is_some() {
                                return Err(serde::de::Error::duplicate_field("job"));
                            }
                            job__ = Some(crate::json::Field(&mut map_).or_default()?);
                        }
                        GeneratedField::Offset => {
                            if offset__.is_some() {
                                return Err(serde::de::Error::duplicate_field("offset"));
                            }
                            offset__ = 
                                Some(crate::json::Field(&mut map_).or_default::<crate::json::Number<_>>()?.0)
                            ;
                        }
                        GeneratedField::Items => {
                            if items__.is_some() {
                                return Err(serde::de::Error::duplicate_field("items"));
                            }
                            items__ = Some(crate::json::Field(&mut map_).or_default()?);
                        }
                        GeneratedField::More => {
                            if more__.is_some() {
                                return Err(serde::de::Error::duplicate_field("more"));
                            }
                            more__ = Some(crate::json::Field(&mut map_).or_default()?);
                        }
                        GeneratedField::Rows => {
                            if rows__.is_some() {
                                return Err(serde::de::Error::duplicate_field("rows"));
                            }
                            rows__ = Some(crate::json::Field(&mut map_).or_default()?);
                        }
                    }
                }
                Ok(AddItemsRequest {
                    job: job__.unwrap_or_default(),
                    offset: offset__.unwrap_or_default(),
                    items: items__.unwrap_or_default(),
                    more: more__.unwrap_or_default(),
                    rows: rows__.unwrap_or_default(),
                })
            }
        }
        deserializer.deserialize_struct("sixfold.v1.AddItemsRequest", FIELDS, GeneratedVisitor)
    }
}
impl serde::Serialize for AddItemsResponse {
    #[allow(deprecated)]
    fn serialize<S>(&self, serializer: S) -> std::result::Result<S::Ok, S::Error>
    where
        S: serde::Serializer,
    {
        use serde::ser::SerializeStruct;
        let mut len = 0;
        if self.next_offset != 0 {
            len += 1;
        }
        let mut struct_ser = serializer.serialize_struct("sixfold.v1.AddItemsResponse", len)?;
        if self.next_offset != 0 {
            struct_ser.serialize_field("nextOffset", &self.next_offset)?;
        }
        struct_ser.end()
    }
}
impl<'de> serde::Deserialize<'de> for AddItemsResponse {
    #[allow(deprecated)]
    fn deserialize<D>(deserializer: D) -> std::result::Result<Self, D::Error>
    where
        D: serde::Deserializer<'de>,
    {
        const FIELDS: &[&str] = &[
            "next_offset",
            "nextOffset",
        ];

        #[allow(clippy::enum_variant_names)]
        enum GeneratedField {
            NextOffset,
        }
        impl<'de> serde::Deserialize<'de> for GeneratedField {
            fn deserialize<D>(deserializer: D) -> std::result::Result<GeneratedField, D::Error>
            where
                D: serde::Deserializer<'de>,
            {
                struct GeneratedVisitor;

                impl serde::de::Visitor<'_> for GeneratedVisitor {
                    type Value = GeneratedField;

                    fn expecting(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                        write!(formatter, "expected one of: {:?}", &FIELDS)
                    }

                    #[allow(unused_variables)]
                    fn visit_str<E>(self, value: &str) -> std::result::Result<GeneratedField, E>
                    where
                        E: serde::de::Error,
                    {
                        match value {
                            "nextOffset" | "next_offset" => Ok(GeneratedField::NextOffset),
                            _ => Err(serde::de::Error::unknown_field(value, FIELDS)),
                        }
                    }
                }
                deserializer.deserialize_identifier(GeneratedVisitor)
            }
        }
        struct GeneratedVisitor;
        impl<'de> serde::de::Visitor<'de> for GeneratedVisitor {
            type Value = AddItemsResponse;

            fn expecting(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                formatter.write_str("struct sixfold.v1.AddItemsResponse")
            }

            fn visit_map<V>(self, mut map_: V) -> std::result::Result<AddItemsResponse, V::Error>
                where
                    V: serde::de::MapAccess<'de>,
            {
                let mut next_offset__ = None;
                while let Some(k) = map_.next_key()? {
                    match k {
                        GeneratedField::NextOffset => {
                            if next_offset__.is_some() {
                                return Err(serde::de::Error::duplicate_field("nextOffset"));
                            }
                            next_offset__ = 
                                Some(crate::json::Field(&mut map_).or_default::<crate::json::Number<_>>()?.0)
                            ;
                        }
                    }
                }
                Ok(AddItemsResponse {
                    next_offset: next_offset__.unwrap_or_default(),
                })
            }
        }
        deserializer.deserialize_struct("sixfold.v1.AddItemsResponse", FIELDS, GeneratedVisitor)
    }
}
impl serde::Serialize for Analysis {
    #[allow(deprecated)]
    fn serialize<S>(&self, serializer: S) -> std::result::Result<S::Ok, S::Error>
    where
        S: serde::Serializer,
    {
        use serde::ser::SerializeStruct;
        let mut len = 0;
        if !self.game.is_empty() {
            len += 1;
        }
        if !self.position.is_empty() {
            len += 1;
        }
        if !self.best_move.is_empty() {
            len += 1;
        }
        if self.evaluation.is_some() {
            len += 1;
        }
        if !self.lines.is_empty() {
            len += 1;
        }
        if self.nodes != 0 {
            len += 1;
        }
        if self.depth != 0 {
            len += 1;
        }
        if self.elapsed.is_some() {
            len += 1;
        }
        if self.stop != 0 {
            len += 1;
        }
        if self.reproducible {
            len += 1;
        }
        if !self.engine.is_empty() {
            len += 1;
        }
        if self.explanation.is_some() {
            len += 1;
        }
        if !self.blocked.is_empty() {
            len += 1;
        }
        if !self.balance.is_empty() {
            len += 1;
        }
        if self.seed != 0 {
            len += 1;
        }
        let mut struct_ser = serializer.serialize_struct("sixfold.v1.Analysis", len)?;
        if !self.game.is_empty() {
            struct_ser.serialize_field("game", &self.game)?;
        }
        if !self.position.is_empty() {
            struct_ser.serialize_field("position", &self.position)?;
        }
        if !self.best_move.is_empty() {
            struct_ser.serialize_field("bestMove", &self.best_move)?;
        }
        if let Some(v) = self.evaluation.as_ref() {
            struct_ser.serialize_field("evaluation", v)?;
        }
        if !self.lines.is_empty() {
            struct_ser.serialize_field("lines", &self.lines)?;
        }
        if self.nodes != 0 {
            #[allow(clippy::needless_borrow)]
            #[allow(clippy::needless_borrows_for_generic_args)]
            struct_ser.serialize_field("nodes", ToString::to_string(&self.nodes).as_str())?;
        }
        if self.depth != 0 {
            struct_ser.serialize_field("depth", &self.depth)?;
        }
        if let Some(v) = self.elapsed.as_ref() {
            struct_ser.serialize_field("elapsed", v)?;
        }
        if self.stop != 0 {
            let v = StopReason::try_from(self.stop)
                .map_err(|_| serde::ser::Error::custom(format!("Invalid variant {}", self.stop)))?;
            struct_ser.serialize_field("stop", &v)?;
        }
        if self.reproducible {
            struct_ser.serialize_field("reproducible", &self.reproducible)?;
        }
        if !self.engine.is_empty() {
            struct_ser.serialize_field("engine", &self.engine)?;
        }
        if let Some(v) = self.explanation.as_ref() {
            struct_ser.serialize_field("explanation", v)?;
        }
        if !self.blocked.is_empty() {
            struct_ser.serialize_field("blocked", &self.blocked)?;
        }
        if !self.balance.is_empty() {
            struct_ser.serialize_field("balance", &self.balance)?;
        }
        if self.seed != 0 {
            #[allow(clippy::needless_borrow)]
            #[allow(clippy::needless_borrows_for_generic_args)]
            struct_ser.serialize_field("seed", ToString::to_string(&self.seed).as_str())?;
        }
        struct_ser.end()
    }
}
impl<'de> serde::Deserialize<'de> for Analysis {
    #[allow(deprecated)]
    fn deserialize<D>(deserializer: D) -> std::result::Result<Self, D::Error>
    where
        D: serde::Deserializer<'de>,
    {
        const FIELDS: &[&str] = &[
            "game",
            "position",
            "best_move",
            "bestMove",
            "evaluation",
            "lines",
            "nodes",
            "depth",
            "elapsed",
            "stop",
            "reproducible",
            "engine",
            "explanation",
            "blocked",
            "balance",
            "seed",
        ];

        #[allow(clippy::enum_variant_names)]
        enum GeneratedField {
            Game,
            Position,
            BestMove,
            Evaluation,
            Lines,
            Nodes,
            Depth,
            Elapsed,
            Stop,
            Reproducible,
            Engine,
            Explanation,
            Blocked,
            Balance,
            Seed,
        }
        impl<'de> serde::Deserialize<'de> for GeneratedField {
            fn deserialize<D>(deserializer: D) -> std::result::Result<GeneratedField, D::Error>
            where
                D: serde::Deserializer<'de>,
            {
                struct GeneratedVisitor;

                impl serde::de::Visitor<'_> for GeneratedVisitor {
                    type Value = GeneratedField;

                    fn expecting(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                        write!(formatter, "expected one of: {:?}", &FIELDS)
                    }

                    #[allow(unused_variables)]
                    fn visit_str<E>(self, value: &str) -> std::result::Result<GeneratedField, E>
                    where
                        E: serde::de::Error,
                    {
                        match value {
                            "game" => Ok(GeneratedField::Game),
                            "position" => Ok(GeneratedField::Position),
                            "bestMove" | "best_move" => Ok(GeneratedField::BestMove),
                            "evaluation" => Ok(GeneratedField::Evaluation),
                            "lines" => Ok(GeneratedField::Lines),
                            "nodes" => Ok(GeneratedField::Nodes),
                            "depth" => Ok(GeneratedField::Depth),
                            "elapsed" => Ok(GeneratedField::Elapsed),
                            "stop" => Ok(GeneratedField::Stop),
                            "reproducible" => Ok(GeneratedField::Reproducible),
                            "engine" => Ok(GeneratedField::Engine),
                            "explanation" => Ok(GeneratedField::Explanation),
                            "blocked" => Ok(GeneratedField::Blocked),
                            "balance" => Ok(GeneratedField::Balance),
                            "seed" => Ok(GeneratedField::Seed),
                            _ => Err(serde::de::Error::unknown_field(value, FIELDS)),
                        }
                    }
                }
                deserializer.deserialize_identifier(GeneratedVisitor)
            }
        }
        struct GeneratedVisitor;
        impl<'de> serde::de::Visitor<'de> for GeneratedVisitor {
            type Value = Analysis;

            fn expecting(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                formatter.write_str("struct sixfold.v1.Analysis")
            }

            fn visit_map<V>(self, mut map_: V) -> std::result::Result<Analysis, V::Error>
                where
                    V: serde::de::MapAccess<'de>,
            {
                let mut game__ = None;
                let mut position__ = None;
                let mut best_move__ = None;
                let mut evaluation__ = None;
                let mut lines__ = None;
                let mut nodes__ = None;
                let mut depth__ = None;
                let mut elapsed__ = None;
                let mut stop__ = None;
                let mut reproducible__ = None;
                let mut engine__ = None;
                let mut explanation__ = None;
                let mut blocked__ = None;
                let mut balance__ = None;
                let mut seed__ = None;
                while let Some(k) = map_.next_key()? {
                    match k {
                        GeneratedField::Game => {
                            if game__.is_some() {
                                return Err(serde::de::Error::duplicate_field("game"));
                            }
                            game__ = Some(crate::json::Field(&mut map_).or_default()?);
                        }
                        GeneratedField::Position => {
                            if position__.is_some() {
                                return Err(serde::de::Error::duplicate_field("position"));
                            }
                            position__ = Some(crate::json::Field(&mut map_).or_default()?);
                        }
                        GeneratedField::BestMove => {
                            if best_move__.is_some() {
                                return Err(serde::de::Error::duplicate_field("bestMove"));
                            }
                            best_move__ = Some(crate::json::Field(&mut map_).or_default()?);
                        }
                        GeneratedField::Evaluation => {
                            if evaluation__.is_some() {
                                return Err(serde::de::Error::duplicate_field("evaluation"));
                            }
                            evaluation__ = crate::json::Field(&mut map_).or_default()?;
                        }
                        GeneratedField::Lines => {
                            if lines__.is_some() {
                                return Err(serde::de::Error::duplicate_field("lines"));
                            }
                            lines__ = Some(crate::json::Field(&mut map_).or_default()?);
                        }
                        GeneratedField::Nodes => {
                            if nodes__.is_some() {
                                return Err(serde::de::Error::duplicate_field("nodes"));
                            }
                            nodes__ = 
                                Some(crate::json::Field(&mut map_).or_default::<crate::json::Number<_>>()?.0)
                            ;
                        }
                        GeneratedField::Depth => {
                            if depth__.is_some() {
                                return Err(serde::de::Error::duplicate_field("depth"));
                            }
                            depth__ = 
                                Some(crate::json::Field(&mut map_).or_default::<crate::json::Number<_>>()?.0)
                            ;
                        }
                        GeneratedField::Elapsed => {
                            if elapsed__.is_some() {
                                return Err(serde::de::Error::duplicate_field("elapsed"));
                            }
                            elapsed__ = crate::json::Field(&mut map_).or_default()?;
                        }
                        GeneratedField::Stop => {
                            if stop__.is_some() {
                                return Err(serde::de::Error::duplicate_field("stop"));
                            }
                            stop__ = Some(crate::json::Field(&mut map_).or_default::<StopReason>()? as i32);
                        }
                        GeneratedField::Reproducible => {
                            if reproducible__.is_some() {
                                return Err(serde::de::Error::duplicate_field("reproducible"));
                            }
                            reproducible__ = Some(crate::json::Field(&mut map_).or_default()?);
                        }
                        GeneratedField::Engine => {
                            if engine__.is_some() {
                                return Err(serde::de::Error::duplicate_field("engine"));
                            }
                            engine__ = Some(crate::json::Field(&mut map_).or_default()?);
                        }
                        GeneratedField::Explanation => {
                            if explanation__.is_some() {
                                return Err(serde::de::Error::duplicate_field("explanation"));
                            }
                            explanation__ = crate::json::Field(&mut map_).or_default()?;
                        }
                        GeneratedField::Blocked => {
                            if blocked__.is_some() {
                                return Err(serde::de::Error::duplicate_field("blocked"));
                            }
                            blocked__ = Some(crate::json::Field(&mut map_).or_default()?);
                        }
                        GeneratedField::Balance => {
                            if balance__.is_some() {
                                return Err(serde::de::Error::duplicate_field("balance"));
                            }
                            balance__ = Some(crate::json::Field(&mut map_).or_default()?);
                        }
                        GeneratedField::Seed => {
                            if seed__.is_some() {
                                return Err(serde::de::Error::duplicate_field("seed"));
                            }
                            seed__ = 
                                Some(crate::json::Field(&mut map_).or_default::<crate::json::Number<_>>()?.0)
                            ;
                        }
                    }
                }
                Ok(Analysis {
                    game: game__.unwrap_or_default(),
                    position: position__.unwrap_or_default(),
                    best_move: best_move__.unwrap_or_default(),
                    evaluation: evaluation__,
                    lines: lines__.unwrap_or_default(),
                    nodes: nodes__.unwrap_or_default(),
                    depth: depth__.unwrap_or_default(),
                    elapsed: elapsed__,
                    stop: stop__.unwrap_or_default(),
                    reproducible: reproducible__.unwrap_or_default(),
                    engine: engine__.unwrap_or_default(),
                    explanation: explanation__,
                    blocked: blocked__.unwrap_or_default(),
                    balance: balance__.unwrap_or_default(),
                    seed: seed__.unwrap_or_default(),
                })
            }
        }
        deserializer.deserialize_struct("sixfold.v1.Analysis", FIELDS, GeneratedVisitor)
    }
}
impl serde::Serialize for AnalyzeBatchRequest {
    #[allow(deprecated)]
    fn serialize<S>(&self, serializer: S) -> std::result::Result<S::Ok, S::Error>
    where
        S: serde::Serializer,
    {
        use serde::ser::SerializeStruct;
        let mut len = 0;
        if !self.id.is_empty() {
            len += 1;
        }
        if self.setup.is_some() {
            len += 1;
        }
        if self.limits.is_some() {
            len += 1;
        }
        if self.options.is_some() {
            len += 1;
        }
        let mut struct_ser = serializer.serialize_struct("sixfold.v1.AnalyzeBatchRequest", len)?;
        if !self.id.is_empty() {
            struct_ser.serialize_field("id", &self.id)?;
        }
        if let Some(v) = self.setup.as_ref() {
            struct_ser.serialize_field("setup", v)?;
        }
        if let Some(v) = self.limits.as_ref() {
            struct_ser.serialize_field("limits", v)?;
        }
        if let Some(v) = self.options.as_ref() {
            struct_ser.serialize_field("options", v)?;
        }
        struct_ser.end()
    }
}
impl<'de> serde::Deserialize<'de> for AnalyzeBatchRequest {
    #[allow(deprecated)]
    fn deserialize<D>(deserializer: D) -> std::result::Result<Self, D::Error>
    where
        D: serde::Deserializer<'de>,
    {
        const FIELDS: &[&str] = &[
            "id",
            "setup",
            "limits",
            "options",
        ];

        #[allow(clippy::enum_variant_names)]
        enum GeneratedField {
            Id,
            Setup,
            Limits,
            Options,
        }
        impl<'de> serde::Deserialize<'de> for GeneratedField {
            fn deserialize<D>(deserializer: D) -> std::result::Result<GeneratedField, D::Error>
            where
                D: serde::Deserializer<'de>,
            {
                struct GeneratedVisitor;

                impl serde::de::Visitor<'_> for GeneratedVisitor {
                    type Value = GeneratedField;

                    fn expecting(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                        write!(formatter, "expected one of: {:?}", &FIELDS)
                    }

                    #[allow(unused_variables)]
                    fn visit_str<E>(self, value: &str) -> std::result::Result<GeneratedField, E>
                    where
                        E: serde::de::Error,
                    {
                        match value {
                            "id" => Ok(GeneratedField::Id),
                            "setup" => Ok(GeneratedField::Setup),
                            "limits" => Ok(GeneratedField::Limits),
                            "options" => Ok(GeneratedField::Options),
                            _ => Err(serde::de::Error::unknown_field(value, FIELDS)),
                        }
                    }
                }
                deserializer.deserialize_identifier(GeneratedVisitor)
            }
        }
        struct GeneratedVisitor;
        impl<'de> serde::de::Visitor<'de> for GeneratedVisitor {
            type Value = AnalyzeBatchRequest;

            fn expecting(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                formatter.write_str("struct sixfold.v1.AnalyzeBatchRequest")
            }

            fn visit_map<V>(self, mut map_: V) -> std::result::Result<AnalyzeBatchRequest, V::Error>
                where
                    V: serde::de::MapAccess<'de>,
            {
                let mut id__ = None;
                let mut setup__ = None;
                let mut limits__ = None;
                let mut options__ = None;
                while let Some(k) = map_.next_key()? {
                    match k {
                        GeneratedField::Id => {
                            if id__.is_some() {
                                return Err(serde::de::Error::duplicate_field("id"));
                            }
                            id__ = Some(crate::json::Field(&mut map_).or_default()?);
                        }
                        GeneratedField::Setup => {
                            if setup__.is_some() {
                                return Err(serde::de::Error::duplicate_field("setup"));
                            }
                            setup__ = crate::json::Field(&mut map_).or_default()?;
                        }
                        GeneratedField::Limits => {
                            if limits__.is_some() {
                                return Err(serde::de::Error::duplicate_field("limits"));
                            }
                            limits__ = crate::json::Field(&mut map_).or_default()?;
                        }
                        GeneratedField::Options => {
                            if options__.is_some() {
                                return Err(serde::de::Error::duplicate_field("options"));
                            }
                            options__ = crate::json::Field(&mut map_).or_default()?;
                        }
                    }
                }
                Ok(AnalyzeBatchRequest {
                    id: id__.unwrap_or_default(),
                    setup: setup__,
                    limits: limits__,
                    options: options__,
                })
            }
        }
        deserializer.deserialize_struct("sixfold.v1.AnalyzeBatchRequest", FIELDS, GeneratedVisitor)
    }
}
impl serde::Serialize for AnalyzeBatchResponse {
    #[allow(deprecated)]
    fn serialize<S>(&self, serializer: S) -> std::result::Result<S::Ok, S::Error>
    where
        S: serde::Serializer,
    {
        use serde::ser::SerializeStruct;
        let mut len = 0;
        if !self.id.is_empty() {
            len += 1;
        }
        if self.outcome.is_some() {
            len += 1;
        }
        let mut struct_ser = serializer.serialize_struct("sixfold.v1.AnalyzeBatchResponse", len)?;
        if !self.id.is_empty() {
            struct_ser.serialize_field("id", &self.id)?;
        }
        if let Some(v) = self.outcome.as_ref() {
            match v {
                analyze_batch_response::Outcome::Analysis(v) => {
                    struct_ser.serialize_field("analysis", v)?;
                }
                analyze_batch_response::Outcome::Error(v) => {
                    struct_ser.serialize_field("error", v)?;
                }
            }
        }
        struct_ser.end()
    }
}
impl<'de> serde::Deserialize<'de> for AnalyzeBatchResponse {
    #[allow(deprecated)]
    fn deserialize<D>(deserializer: D) -> std::result::Result<Self, D::Error>
    where
        D: serde::Deserializer<'de>,
    {
        const FIELDS: &[&str] = &[
            "id",
            "analysis",
            "error",
        ];

        #[allow(clippy::enum_variant_names)]
        enum GeneratedField {
            Id,
            Analysis,
            Error,
        }
        impl<'de> serde::Deserialize<'de> for GeneratedField {
            fn deserialize<D>(deserializer: D) -> std::result::Result<GeneratedField, D::Error>
            where
                D: serde::Deserializer<'de>,
            {
                struct GeneratedVisitor;

                impl serde::de::Visitor<'_> for GeneratedVisitor {
                    type Value = GeneratedField;

                    fn expecting(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                        write!(formatter, "expected one of: {:?}", &FIELDS)
                    }

                    #[allow(unused_variables)]
                    fn visit_str<E>(self, value: &str) -> std::result::Result<GeneratedField, E>
                    where
                        E: serde::de::Error,
                    {
                        match value {
                            "id" => Ok(GeneratedField::Id),
                            "analysis" => Ok(GeneratedField::Analysis),
                            "error" => Ok(GeneratedField::Error),
                            _ => Err(serde::de::Error::unknown_field(value, FIELDS)),
                        }
                    }
                }
                deserializer.deserialize_identifier(GeneratedVisitor)
            }
        }
        struct GeneratedVisitor;
        impl<'de> serde::de::Visitor<'de> for GeneratedVisitor {
            type Value = AnalyzeBatchResponse;

            fn expecting(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                formatter.write_str("struct sixfold.v1.AnalyzeBatchResponse")
            }

            fn visit_map<V>(self, mut map_: V) -> std::result::Result<AnalyzeBatchResponse, V::Error>
                where
                    V: serde::de::MapAccess<'de>,
            {
                let mut id__ = None;
                let mut outcome__ = None;
                while let Some(k) = map_.next_key()? {
                    match k {
                        GeneratedField::Id => {
                            if id__.is_some() {
                                return Err(serde::de::Error::duplicate_field("id"));
                            }
                            id__ = Some(crate::json::Field(&mut map_).or_default()?);
                        }
                        GeneratedField::Analysis => {
                            if outcome__.is_some() {
                                return Err(serde::de::Error::duplicate_field("analysis"));
                            }
                            outcome__ = crate::json::Field(&mut map_).or_default::<::std::option::Option<_>>()?.map(analyze_batch_response::Outcome::Analysis)
;
                        }
                        GeneratedField::Error => {
                            if outcome__.is_some() {
                                return Err(serde::de::Error::duplicate_field("error"));
                            }
                            outcome__ = crate::json::Field(&mut map_).or_default::<::std::option::Option<_>>()?.map(analyze_batch_response::Outcome::Error)
;
                        }
                    }
                }
                Ok(AnalyzeBatchResponse {
                    id: id__.unwrap_or_default(),
                    outcome: outcome__,
                })
            }
        }
        deserializer.deserialize_struct("sixfold.v1.AnalyzeBatchResponse", FIELDS, GeneratedVisitor)
    }
}
impl serde::Serialize for AnalyzeRequest {
    #[allow(deprecated)]
    fn serialize<S>(&self, serializer: S) -> std::result::Result<S::Ok, S::Error>
    where
        S: serde::Serializer,
    {
        use serde::ser::SerializeStruct;
        let mut len = 0;
        if self.setup.is_some() {
            len += 1;
        }
        if self.limits.is_some() {
            len += 1;
        }
        if self.options.is_some() {
            len += 1;
        }
        let mut struct_ser = serializer.serialize_struct("sixfold.v1.AnalyzeRequest", len)?;
        if let Some(v) = self.setup.as_ref() {
            struct_ser.serialize_field("setup", v)?;
        }
        if let Some(v) = self.limits.as_ref() {
            struct_ser.serialize_field("limits", v)?;
        }
        if let Some(v) = self.options.as_ref() {
            struct_ser.serialize_field("options", v)?;
        }
        struct_ser.end()
    }
}
impl<'de> serde::Deserialize<'de> for AnalyzeRequest {
    #[allow(deprecated)]
    fn deserialize<D>(deserializer: D) -> std::result::Result<Self, D::Error>
    where
        D: serde::Deserializer<'de>,
    {
        const FIELDS: &[&str] = &[
            "setup",
            "limits",
            "options",
        ];

        #[allow(clippy::enum_variant_names)]
        enum GeneratedField {
            Setup,
            Limits,
            Options,
        }
        impl<'de> serde::Deserialize<'de> for GeneratedField {
            fn deserialize<D>(deserializer: D) -> std::result::Result<GeneratedField, D::Error>
            where
                D: serde::Deserializer<'de>,
            {
                struct GeneratedVisitor;

                impl serde::de::Visitor<'_> for GeneratedVisitor {
                    type Value = GeneratedField;

                    fn expecting(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                        write!(formatter, "expected one of: {:?}", &FIELDS)
                    }

                    #[allow(unused_variables)]
                    fn visit_str<E>(self, value: &str) -> std::result::Result<GeneratedField, E>
                    where
                        E: serde::de::Error,
                    {
                        match value {
                            "setup" => Ok(GeneratedField::Setup),
                            "limits" => Ok(GeneratedField::Limits),
                            "options" => Ok(GeneratedField::Options),
                            _ => Err(serde::de::Error::unknown_field(value, FIELDS)),
                        }
                    }
                }
                deserializer.deserialize_identifier(GeneratedVisitor)
            }
        }
        struct GeneratedVisitor;
        impl<'de> serde::de::Visitor<'de> for GeneratedVisitor {
            type Value = AnalyzeRequest;

            fn expecting(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                formatter.write_str("struct sixfold.v1.AnalyzeRequest")
            }

            fn visit_map<V>(self, mut map_: V) -> std::result::Result<AnalyzeRequest, V::Error>
                where
                    V: serde::de::MapAccess<'de>,
            {
                let mut setup__ = None;
                let mut limits__ = None;
                let mut options__ = None;
                while let Some(k) = map_.next_key()? {
                    match k {
                        GeneratedField::Setup => {
                            if setup__.is_some() {
                                return Err(serde::de::Error::duplicate_field("setup"));
                            }
                            setup__ = crate::json::Field(&mut map_).or_default()?;
                        }
                        GeneratedField::Limits => {
                            if limits__.is_some() {
                                return Err(serde::de::Error::duplicate_field("limits"));
                            }
                            limits__ = crate::json::Field(&mut map_).or_default()?;
                        }
                        GeneratedField::Options => {
                            if options__.is_some() {
                                return Err(serde::de::Error::duplicate_field("options"));
                            }
                            options__ = crate::json::Field(&mut map_).or_default()?;
                        }
                    }
                }
                Ok(AnalyzeRequest {
                    setup: setup__,
                    limits: limits__,
                    options: options__,
                })
            }
        }
        deserializer.deserialize_struct("sixfold.v1.AnalyzeRequest", FIELDS, GeneratedVisitor)
    }
}
impl serde::Serialize for AnalyzeResponse {
    #[allow(deprecated)]
    fn serialize<S>(&self, serializer: S) -> std::result::Result<S::Ok, S::Error>
    where
        S: serde::Serializer,
    {
        use serde::ser::SerializeStruct;
        let mut len = 0;
        if self.analysis.is_some() {
            len += 1;
        }
        let mut struct_ser = serializer.serialize_struct("sixfold.v1.AnalyzeResponse", len)?;
        if let Some(v) = self.analysis.as_ref() {
            struct_ser.serialize_field("analysis", v)?;
        }
        struct_ser.end()
    }
}
impl<'de> serde::Deserialize<'de> for AnalyzeResponse {
    #[allow(deprecated)]
    fn deserialize<D>(deserializer: D) -> std::result::Result<Self, D::Error>
    where
        D: serde::Deserializer<'de>,
    {
        const FIELDS: &[&str] = &[
            "analysis",
        ];

        #[allow(clippy::enum_variant_names)]
        enum GeneratedField {
            Analysis,
        }
        impl<'de> serde::Deserialize<'de> for GeneratedField {
            fn deserialize<D>(deserializer: D) -> std::result::Result<GeneratedField, D::Error>
            where
                D: serde::Deserializer<'de>,
            {
                struct GeneratedVisitor;

                impl serde::de::Visitor<'_> for GeneratedVisitor {
                    type Value = GeneratedField;

                    fn expecting(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                        write!(formatter, "expected one of: {:?}", &FIELDS)
                    }

                    #[allow(unused_variables)]
                    fn visit_str<E>(self, value: &str) -> std::result::Result<GeneratedField, E>
                    where
                        E: serde::de::Error,
                    {
                        match value {
                            "analysis" => Ok(GeneratedField::Analysis),
                            _ => Err(serde::de::Error::unknown_field(value, FIELDS)),
                        }
                    }
                }
                deserializer.deserialize_identifier(GeneratedVisitor)
            }
        }
        struct GeneratedVisitor;
        impl<'de> serde::de::Visitor<'de> for GeneratedVisitor {
            type Value = AnalyzeResponse;

            fn expecting(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                formatter.write_str("struct sixfold.v1.AnalyzeResponse")
            }

            fn visit_map<V>(self, mut map_: V) -> std::result::Result<AnalyzeResponse, V::Error>
                where
                    V: serde::de::MapAccess<'de>,
            {
                let mut analysis__ = None;
                while let Some(k) = map_.next_key()? {
                    match k {
                        GeneratedField::Analysis => {
                            if analysis__.is_some() {
                                return Err(serde::de::Error::duplicate_field("analysis"));
                            }
                            analysis__ = crate::json::Field(&mut map_).or_default()?;
                        }
                    }
                }
                Ok(AnalyzeResponse {
                    analysis: analysis__,
                })
            }
        }
        deserializer.deserialize_struct("sixfold.v1.AnalyzeResponse", FIELDS, GeneratedVisitor)
    }
}
impl serde::Serialize for BestTurn {
    #[allow(deprecated)]
    fn serialize<S>(&self, serializer: S) -> std::result::Result<S::Ok, S::Error>
    where
        S: serde::Serializer,
    {
        use serde::ser::SerializeStruct;
        let mut len = 0;
        if self.kind != 0 {
            len += 1;
        }
        if !self.r#move.is_empty() {
            len += 1;
        }
        if self.evaluation.is_some() {
            len += 1;
        }
        let mut struct_ser = serializer.serialize_struct("sixfold.v1.BestTurn", len)?;
        if self.kind != 0 {
            let v = TurnKind::try_from(self.kind)
                .map_err(|_| serde::ser::Error::custom(format!("Invalid variant {}", self.kind)))?;
            struct_ser.serialize_field("kind", &v)?;
        }
        if !self.r#move.is_empty() {
            struct_ser.serialize_field("move", &self.r#move)?;
        }
        if let Some(v) = self.evaluation.as_ref() {
            struct_ser.serialize_field("evaluation", v)?;
        }
        struct_ser.end()
    }
}
impl<'de> serde::Deserialize<'de> for BestTurn {
    #[allow(deprecated)]
    fn deserialize<D>(deserializer: D) -> std::result::Result<Self, D::Error>
    where
        D: serde::Deserializer<'de>,
    {
        const FIELDS: &[&str] = &[
            "kind",
            "move",
            "evaluation",
        ];

        #[allow(clippy::enum_variant_names)]
        enum GeneratedField {
            Kind,
            Move,
            Evaluation,
        }
        impl<'de> serde::Deserialize<'de> for GeneratedField {
            fn deserialize<D>(deserializer: D) -> std::result::Result<GeneratedField, D::Error>
            where
                D: serde::Deserializer<'de>,
            {
                struct GeneratedVisitor;

                impl serde::de::Visitor<'_> for GeneratedVisitor {
                    type Value = GeneratedField;

                    fn expecting(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                        write!(formatter, "expected one of: {:?}", &FIELDS)
                    }

                    #[allow(unused_variables)]
                    fn visit_str<E>(self, value: &str) -> std::result::Result<GeneratedField, E>
                    where
                        E: serde::de::Error,
                    {
                        match value {
                            "kind" => Ok(GeneratedField::Kind),
                            "move" => Ok(GeneratedField::Move),
                            "evaluation" => Ok(GeneratedField::Evaluation),
                            _ => Err(serde::de::Error::unknown_field(value, FIELDS)),
                        }
                    }
                }
                deserializer.deserialize_identifier(GeneratedVisitor)
            }
        }
        struct GeneratedVisitor;
        impl<'de> serde::de::Visitor<'de> for GeneratedVisitor {
            type Value = BestTurn;

            fn expecting(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                formatter.write_str("struct sixfold.v1.BestTurn")
            }

            fn visit_map<V>(self, mut map_: V) -> std::result::Result<BestTurn, V::Error>
                where
                    V: serde::de::MapAccess<'de>,
            {
                let mut kind__ = None;
                let mut r#move__ = None;
                let mut evaluation__ = None;
                while let Some(k) = map_.next_key()? {
                    match k {
                        GeneratedField::Kind => {
                            if kind__.is_some() {
                                return Err(serde::de::Error::duplicate_field("kind"));
                            }
                            kind__ = Some(crate::json::Field(&mut map_).or_default::<TurnKind>()? as i32);
                        }
                        GeneratedField::Move => {
                            if r#move__.is_some() {
                                return Err(serde::de::Error::duplicate_field("move"));
                            }
                            r#move__ = Some(crate::json::Field(&mut map_).or_default()?);
                        }
                        GeneratedField::Evaluation => {
                            if evaluation__.is_some() {
                                return Err(serde::de::Error::duplicate_field("evaluation"));
                            }
                            evaluation__ = crate::json::Field(&mut map_).or_default()?;
                        }
                    }
                }
                Ok(BestTurn {
                    kind: kind__.unwrap_or_default(),
                    r#move: r#move__.unwrap_or_default(),
                    evaluation: evaluation__,
                })
            }
        }
        deserializer.deserialize_struct("sixfold.v1.BestTurn", FIELDS, GeneratedVisitor)
    }
}
impl serde::Serialize for CancelJobRequest {
    #[allow(deprecated)]
    fn serialize<S>(&self, serializer: S) -> std::result::Result<S::Ok, S::Error>
    where
        S: serde::Serializer,
    {
        use serde::ser::SerializeStruct;
        let mut len = 0;
        if !self.job.is_empty() {
            len += 1;
        }
        let mut struct_ser = serializer.serialize_struct("sixfold.v1.CancelJobRequest", len)?;
        if !self.job.is_empty() {
            struct_ser.serialize_field("job", &self.job)?;
        }
        struct_ser.end()
    }
}
impl<'de> serde::Deserialize<'de> for CancelJobRequest {
    #[allow(deprecated)]
    fn deserialize<D>(deserializer: D) -> std::result::Result<Self, D::Error>
    where
        D: serde::Deserializer<'de>,
    {
        const FIELDS: &[&str] = &[
            "job",
        ];

        #[allow(clippy::enum_variant_names)]
        enum GeneratedField {
            Job,
        }
        impl<'de> serde::Deserialize<'de> for GeneratedField {
            fn deserialize<D>(deserializer: D) -> std::result::Result<GeneratedField, D::Error>
            where
                D: serde::Deserializer<'de>,
            {
                struct GeneratedVisitor;

                impl serde::de::Visitor<'_> for GeneratedVisitor {
                    type Value = GeneratedField;

                    fn expecting(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                        write!(formatter, "expected one of: {:?}", &FIELDS)
                    }

                    #[allow(unused_variables)]
                    fn visit_str<E>(self, value: &str) -> std::result::Result<GeneratedField, E>
                    where
                        E: serde::de::Error,
                    {
                        match value {
                            "job" => Ok(GeneratedField::Job),
                            _ => Err(serde::de::Error::unknown_field(value, FIELDS)),
                        }
                    }
                }
                deserializer.deserialize_identifier(GeneratedVisitor)
            }
        }
        struct GeneratedVisitor;
        impl<'de> serde::de::Visitor<'de> for GeneratedVisitor {
            type Value = CancelJobRequest;

            fn expecting(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                formatter.write_str("struct sixfold.v1.CancelJobRequest")
            }

            fn visit_map<V>(self, mut map_: V) -> std::result::Result<CancelJobRequest, V::Error>
                where
                    V: serde::de::MapAccess<'de>,
            {
                let mut job__ = None;
                while let Some(k) = map_.next_key()? {
                    match k {
                        GeneratedField::Job => {
                            if job__.is_some() {
                                return Err(serde::de::Error::duplicate_field("job"));
                            }
                            job__ = Some(crate::json::Field(&mut map_).or_default()?);
                        }
                    }
                }
                Ok(CancelJobRequest {
                    job: job__.unwrap_or_default(),
                })
            }
        }
        deserializer.deserialize_struct("sixfold.v1.CancelJobRequest", FIELDS, GeneratedVisitor)
    }
}
impl serde::Serialize for CancelJobResponse {
    #[allow(deprecated)]
    fn serialize<S>(&self, serializer: S) -> std::result::Result<S::Ok, S::Error>
    where
        S: serde::Serializer,
    {
        use serde::ser::SerializeStruct;
        let mut len = 0;
        if self.job.is_some() {
            len += 1;
        }
        let mut struct_ser = serializer.serialize_struct("sixfold.v1.CancelJobResponse", len)?;
        if let Some(v) = self.job.as_ref() {
            struct_ser.serialize_field("job", v)?;
        }
        struct_ser.end()
    }
}
impl<'de> serde::Deserialize<'de> for CancelJobResponse {
    #[allow(deprecated)]
    fn deserialize<D>(deserializer: D) -> std::result::Result<Self, D::Error>
    where
        D: serde::Deserializer<'de>,
    {
        const FIELDS: &[&str] = &[
            "job",
        ];

        #[allow(clippy::enum_variant_names)]
        enum GeneratedField {
            Job,
        }
        impl<'de> serde::Deserialize<'de> for GeneratedField {
            fn deserialize<D>(deserializer: D) -> std::result::Result<GeneratedField, D::Error>
            where
                D: serde::Deserializer<'de>,
            {
                struct GeneratedVisitor;

                impl serde::de::Visitor<'_> for GeneratedVisitor {
                    type Value = GeneratedField;

                    fn expecting(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                        write!(formatter, "expected one of: {:?}", &FIELDS)
                    }

                    #[allow(unused_variables)]
                    fn visit_str<E>(self, value: &str) -> std::result::Result<GeneratedField, E>
                    where
                        E: serde::de::Error,
                    {
                        match value {
                            "job" => Ok(GeneratedField::Job),
                            _ => Err(serde::de::Error::unknown_field(value, FIELDS)),
                        }
                    }
                }
                deserializer.deserialize_identifier(GeneratedVisitor)
            }
        }
        struct GeneratedVisitor;
        impl<'de> serde::de::Visitor<'de> for GeneratedVisitor {
            type Value = CancelJobResponse;

            fn expecting(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                formatter.write_str("struct sixfold.v1.CancelJobResponse")
            }

            fn visit_map<V>(self, mut map_: V) -> std::result::Result<CancelJobResponse, V::Error>
                where
                    V: serde::de::MapAccess<'de>,
            {
                let mut job__ = None;
                while let Some(k) = map_.next_key()? {
                    match k {
                        GeneratedField::Job => {
                            if job__.is_some() {
                                return Err(serde::de::Error::duplicate_field("job"));
                            }
                            job__ = crate::json::Field(&mut map_).or_default()?;
                        }
                    }
                }
                Ok(CancelJobResponse {
                    job: job__,
                })
            }
        }
        deserializer.deserialize_struct("sixfold.v1.CancelJobResponse", FIELDS, GeneratedVisitor)
    }
}
impl serde::Serialize for Caps {
    #[allow(deprecated)]
    fn serialize<S>(&self, serializer: S) -> std::result::Result<S::Ok, S::Error>
    where
        S: serde::Serializer,
    {
        use serde::ser::SerializeStruct;
        let mut len = 0;
        if self.nodes != 0 {
            len += 1;
        }
        if self.time.is_some() {
            len += 1;
        }
        if self.lines != 0 {
            len += 1;
        }
        if self.threads != 0 {
            len += 1;
        }
        if self.moves != 0 {
            len += 1;
        }
        if self.message_bytes != 0 {
            len += 1;
        }
        let mut struct_ser = serializer.serialize_struct("sixfold.v1.Caps", len)?;
        if self.nodes != 0 {
            #[allow(clippy::needless_borrow)]
            #[allow(clippy::needless_borrows_for_generic_args)]
            struct_ser.serialize_field("nodes", ToString::to_string(&self.nodes).as_str())?;
        }
        if let Some(v) = self.time.as_ref() {
            struct_ser.serialize_field("time", v)?;
        }
        if self.lines != 0 {
            struct_ser.serialize_field("lines", &self.lines)?;
        }
        if self.threads != 0 {
            struct_ser.serialize_field("threads", &self.threads)?;
        }
        if self.moves != 0 {
            struct_ser.serialize_field("moves", &self.moves)?;
        }
        if self.message_bytes != 0 {
            #[allow(clippy::needless_borrow)]
            #[allow(clippy::needless_borrows_for_generic_args)]
            struct_ser.serialize_field("messageBytes", ToString::to_string(&self.message_bytes).as_str())?;
        }
        struct_ser.end()
    }
}
impl<'de> serde::Deserialize<'de> for Caps {
    #[allow(deprecated)]
    fn deserialize<D>(deserializer: D) -> std::result::Result<Self, D::Error>
    where
        D: serde::Deserializer<'de>,
    {
        const FIELDS: &[&str] = &[
            "nodes",
            "time",
            "lines",
            "threads",
            "moves",
            "message_bytes",
            "messageBytes",
        ];

        #[allow(clippy::enum_variant_names)]
        enum GeneratedField {
            Nodes,
            Time,
            Lines,
            Threads,
            Moves,
            MessageBytes,
        }
        impl<'de> serde::Deserialize<'de> for GeneratedField {
            fn deserialize<D>(deserializer: D) -> std::result::Result<GeneratedField, D::Error>
            where
                D: serde::Deserializer<'de>,
            {
                struct GeneratedVisitor;

                impl serde::de::Visitor<'_> for GeneratedVisitor {
                    type Value = GeneratedField;

                    fn expecting(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                        write!(formatter, "expected one of: {:?}", &FIELDS)
                    }

                    #[allow(unused_variables)]
                    fn visit_str<E>(self, value: &str) -> std::result::Result<GeneratedField, E>
                    where
                        E: serde::de::Error,
                    {
                        match value {
                            "nodes" => Ok(GeneratedField::Nodes),
                            "time" => Ok(GeneratedField::Time),
                            "lines" => Ok(GeneratedField::Lines),
                            "threads" => Ok(GeneratedField::Threads),
                            "moves" => Ok(GeneratedField::Moves),
                            "messageBytes" | "message_bytes" => Ok(GeneratedField::MessageBytes),
                            _ => Err(serde::de::Error::unknown_field(value, FIELDS)),
                        }
                    }
                }
                deserializer.deserialize_identifier(GeneratedVisitor)
            }
        }
        struct GeneratedVisitor;
        impl<'de> serde::de::Visitor<'de> for GeneratedVisitor {
            type Value = Caps;

            fn expecting(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                formatter.write_str("struct sixfold.v1.Caps")
            }

            fn visit_map<V>(self, mut map_: V) -> std::result::Result<Caps, V::Error>
                where
                    V: serde::de::MapAccess<'de>,
            {
                let mut nodes__ = None;
                let mut time__ = None;
                let mut lines__ = None;
                let mut threads__ = None;
                let mut moves__ = None;
                let mut message_bytes__ = None;
                while let Some(k) = map_.next_key()? {
                    match k {
                        GeneratedField::Nodes => {
                            if nodes__.is_some() {
                                return Err(serde::de::Error::duplicate_field("nodes"));
                            }
                            nodes__ = 
                                Some(crate::json::Field(&mut map_).or_default::<crate::json::Number<_>>()?.0)
                            ;
                        }
                        GeneratedField::Time => {
                            if time__.is_some() {
                                return Err(serde::de::Error::duplicate_field("time"));
                            }
                            time__ = crate::json::Field(&mut map_).or_default()?;
                        }
                        GeneratedField::Lines => {
                            if lines__.is_some() {
                                return Err(serde::de::Error::duplicate_field("lines"));
                            }
                            lines__ = 
                                Some(crate::json::Field(&mut map_).or_default::<crate::json::Number<_>>()?.0)
                            ;
                        }
                        GeneratedField::Threads => {
                            if threads__.is_some() {
                                return Err(serde::de::Error::duplicate_field("threads"));
                            }
                            threads__ = 
                                Some(crate::json::Field(&mut map_).or_default::<crate::json::Number<_>>()?.0)
                            ;
                        }
                        GeneratedField::Moves => {
                            if moves__.is_some() {
                                return Err(serde::de::Error::duplicate_field("moves"));
                            }
                            moves__ = 
                                Some(crate::json::Field(&mut map_).or_default::<crate::json::Number<_>>()?.0)
                            ;
                        }
                        GeneratedField::MessageBytes => {
                            if message_bytes__.is_some() {
                                return Err(serde::de::Error::duplicate_field("messageBytes"));
                            }
                            message_bytes__ = 
                                Some(crate::json::Field(&mut map_).or_default::<crate::json::Number<_>>()?.0)
                            ;
                        }
                    }
                }
                Ok(Caps {
                    nodes: nodes__.unwrap_or_default(),
                    time: time__,
                    lines: lines__.unwrap_or_default(),
                    threads: threads__.unwrap_or_default(),
                    moves: moves__.unwrap_or_default(),
                    message_bytes: message_bytes__.unwrap_or_default(),
                })
            }
        }
        deserializer.deserialize_struct("sixfold.v1.Caps", FIELDS, GeneratedVisitor)
    }
}
impl serde::Serialize for Cell {
    #[allow(deprecated)]
    fn serialize<S>(&self, serializer: S) -> std::result::Result<S::Ok, S::Error>
    where
        S: serde::Serializer,
    {
        use serde::ser::SerializeStruct;
        let mut len = 0;
        if !self.name.is_empty() {
            len += 1;
        }
        if self.x.is_some() {
            len += 1;
        }
        if self.y.is_some() {
            len += 1;
        }
        if self.row.is_some() {
            len += 1;
        }
        if self.content != 0 {
            len += 1;
        }
        if self.pending {
            len += 1;
        }
        let mut struct_ser = serializer.serialize_struct("sixfold.v1.Cell", len)?;
        if !self.name.is_empty() {
            struct_ser.serialize_field("name", &self.name)?;
        }
        if let Some(v) = self.x.as_ref() {
            struct_ser.serialize_field("x", v)?;
        }
        if let Some(v) = self.y.as_ref() {
            struct_ser.serialize_field("y", v)?;
        }
        if let Some(v) = self.row.as_ref() {
            struct_ser.serialize_field("row", v)?;
        }
        if self.content != 0 {
            let v = Content::try_from(self.content)
                .map_err(|_| serde::ser::Error::custom(format!("Invalid variant {}", self.content)))?;
            struct_ser.serialize_field("content", &v)?;
        }
        if self.pending {
            struct_ser.serialize_field("pending", &self.pending)?;
        }
        struct_ser.end()
    }
}
impl<'de> serde::Deserialize<'de> for Cell {
    #[allow(deprecated)]
    fn deserialize<D>(deserializer: D) -> std::result::Result<Self, D::Error>
    where
        D: serde::Deserializer<'de>,
    {
        const FIELDS: &[&str] = &[
            "name",
            "x",
            "y",
            "row",
            "content",
            "pending",
        ];

        #[allow(clippy::enum_variant_names)]
        enum GeneratedField {
            Name,
            X,
            Y,
            Row,
            Content,
            Pending,
        }
        impl<'de> serde::Deserialize<'de> for GeneratedField {
            fn deserialize<D>(deserializer: D) -> std::result::Result<GeneratedField, D::Error>
            where
                D: serde::Deserializer<'de>,
            {
                struct GeneratedVisitor;

                impl serde::de::Visitor<'_> for GeneratedVisitor {
                    type Value = GeneratedField;

                    fn expecting(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                        write!(formatter, "expected one of: {:?}", &FIELDS)
                    }

                    #[allow(unused_variables)]
                    fn visit_str<E>(self, value: &str) -> std::result::Result<GeneratedField, E>
                    where
                        E: serde::de::Error,
                    {
                        match value {
                            "name" => Ok(GeneratedField::Name),
                            "x" => Ok(GeneratedField::X),
                            "y" => Ok(GeneratedField::Y),
                            "row" => Ok(GeneratedField::Row),
                            "content" => Ok(GeneratedField::Content),
                            "pending" => Ok(GeneratedField::Pending),
                            _ => Err(serde::de::Error::unknown_field(value, FIELDS)),
                        }
                    }
                }
                deserializer.deserialize_identifier(GeneratedVisitor)
            }
        }
        struct GeneratedVisitor;
        impl<'de> serde::de::Visitor<'de> for GeneratedVisitor {
            type Value = Cell;

            fn expecting(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                formatter.write_str("struct sixfold.v1.Cell")
            }

            fn visit_map<V>(self, mut map_: V) -> std::result::Result<Cell, V::Error>
                where
                    V: serde::de::MapAccess<'de>,
            {
                let mut name__ = None;
                let mut x__ = None;
                let mut y__ = None;
                let mut row__ = None;
                let mut content__ = None;
                let mut pending__ = None;
                while let Some(k) = map_.next_key()? {
                    match k {
                        GeneratedField::Name => {
                            if name__.is_some() {
                                return Err(serde::de::Error::duplicate_field("name"));
                            }
                            name__ = Some(crate::json::Field(&mut map_).or_default()?);
                        }
                        GeneratedField::X => {
                            if x__.is_some() {
                                return Err(serde::de::Error::duplicate_field("x"));
                            }
                            x__ = 
                                crate::json::Field(&mut map_).or_default::<::std::option::Option<crate::json::Number<_>>>()?.map(|x| x.0)
                            ;
                        }
                        GeneratedField::Y => {
                            if y__.is_some() {
                                return Err(serde::de::Error::duplicate_field("y"));
                            }
                            y__ = 
                                crate::json::Field(&mut map_).or_default::<::std::option::Option<crate::json::Number<_>>>()?.map(|x| x.0)
                            ;
                        }
                        GeneratedField::Row => {
                            if row__.is_some() {
                                return Err(serde::de::Error::duplicate_field("row"));
                            }
                            row__ = 
                                crate::json::Field(&mut map_).or_default::<::std::option::Option<crate::json::Number<_>>>()?.map(|x| x.0)
                            ;
                        }
                        GeneratedField::Content => {
                            if content__.is_some() {
                                return Err(serde::de::Error::duplicate_field("content"));
                            }
                            content__ = Some(crate::json::Field(&mut map_).or_default::<Content>()? as i32);
                        }
                        GeneratedField::Pending => {
                            if pending__.is_some() {
                                return Err(serde::de::Error::duplicate_field("pending"));
                            }
                            pending__ = Some(crate::json::Field(&mut map_).or_default()?);
                        }
                    }
                }
                Ok(Cell {
                    name: name__.unwrap_or_default(),
                    x: x__,
                    y: y__,
                    row: row__,
                    content: content__.unwrap_or_default(),
                    pending: pending__.unwrap_or_default(),
                })
            }
        }
        deserializer.deserialize_struct("sixfold.v1.Cell", FIELDS, GeneratedVisitor)
    }
}
impl serde::Serialize for ChooseMoveRequest {
    #[allow(deprecated)]
    fn serialize<S>(&self, serializer: S) -> std::result::Result<S::Ok, S::Error>
    where
        S: serde::Serializer,
    {
        use serde::ser::SerializeStruct;
        let mut len = 0;
        if self.setup.is_some() {
            len += 1;
        }
        if self.level != 0 {
            len += 1;
        }
        if self.seed.is_some() {
            len += 1;
        }
        if self.limits.is_some() {
            len += 1;
        }
        if self.clock.is_some() {
            len += 1;
        }
        let mut struct_ser = serializer.serialize_struct("sixfold.v1.ChooseMoveRequest", len)?;
        if let Some(v) = self.setup.as_ref() {
            struct_ser.serialize_field("setup", v)?;
        }
        if self.level != 0 {
            struct_ser.serialize_field("level", &self.level)?;
        }
        if let Some(v) = self.seed.as_ref() {
            #[allow(clippy::needless_borrow)]
            #[allow(clippy::needless_borrows_for_generic_args)]
            struct_ser.serialize_field("seed", ToString::to_string(&v).as_str())?;
        }
        if let Some(v) = self.limits.as_ref() {
            struct_ser.serialize_field("limits", v)?;
        }
        if let Some(v) = self.clock.as_ref() {
            struct_ser.serialize_field("clock", v)?;
        }
        struct_ser.end()
    }
}
impl<'de> serde::Deserialize<'de> for ChooseMoveRequest {
    #[allow(deprecated)]
    fn deserialize<D>(deserializer: D) -> std::result::Result<Self, D::Error>
    where
        D: serde::Deserializer<'de>,
    {
        const FIELDS: &[&str] = &[
            "setup",
            "level",
            "seed",
            "limits",
            "clock",
        ];

        #[allow(clippy::enum_variant_names)]
        enum GeneratedField {
            Setup,
            Level,
            Seed,
            Limits,
            Clock,
        }
        impl<'de> serde::Deserialize<'de> for GeneratedField {
            fn deserialize<D>(deserializer: D) -> std::result::Result<GeneratedField, D::Error>
            where
                D: serde::Deserializer<'de>,
            {
                struct GeneratedVisitor;

                impl serde::de::Visitor<'_> for GeneratedVisitor {
                    type Value = GeneratedField;

                    fn expecting(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                        write!(formatter, "expected one of: {:?}", &FIELDS)
                    }

                    #[allow(unused_variables)]
                    fn visit_str<E>(self, value: &str) -> std::result::Result<GeneratedField, E>
                    where
                        E: serde::de::Error,
                    {
                        match value {
                            "setup" => Ok(GeneratedField::Setup),
                            "level" => Ok(GeneratedField::Level),
                            "seed" => Ok(GeneratedField::Seed),
                            "limits" => Ok(GeneratedField::Limits),
                            "clock" => Ok(GeneratedField::Clock),
                            _ => Err(serde::de::Error::unknown_field(value, FIELDS)),
                        }
                    }
                }
                deserializer.deserialize_identifier(GeneratedVisitor)
            }
        }
        struct GeneratedVisitor;
        impl<'de> serde::de::Visitor<'de> for GeneratedVisitor {
            type Value = ChooseMoveRequest;

            fn expecting(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                formatter.write_str("struct sixfold.v1.ChooseMoveRequest")
            }

            fn visit_map<V>(self, mut map_: V) -> std::result::Result<ChooseMoveRequest, V::Error>
                where
                    V: serde::de::MapAccess<'de>,
            {
                let mut setup__ = None;
                let mut level__ = None;
                let mut seed__ = None;
                let mut limits__ = None;
                let mut clock__ = None;
                while let Some(k) = map_.next_key()? {
                    match k {
                        GeneratedField::Setup => {
                            if setup__.is_some() {
                                return Err(serde::de::Error::duplicate_field("setup"));
                            }
                            setup__ = crate::json::Field(&mut map_).or_default()?;
                        }
                        GeneratedField::Level => {
                            if level__.is_some() {
                                return Err(serde::de::Error::duplicate_field("level"));
                            }
                            level__ = 
                                Some(crate::json::Field(&mut map_).or_default::<crate::json::Number<_>>()?.0)
                            ;
                        }
                        GeneratedField::Seed => {
                            if seed__.is_some() {
                                return Err(serde::de::Error::duplicate_field("seed"));
                            }
                            seed__ = 
                                crate::json::Field(&mut map_).or_default::<::std::option::Option<crate::json::Number<_>>>()?.map(|x| x.0)
                            ;
                        }
                        GeneratedField::Limits => {
                            if limits__.is_some() {
                                return Err(serde::de::Error::duplicate_field("limits"));
                            }
                            limits__ = crate::json::Field(&mut map_).or_default()?;
                        }
                        GeneratedField::Clock => {
                            if clock__.is_some() {
                                return Err(serde::de::Error::duplicate_field("clock"));
                            }
                            clock__ = crate::json::Field(&mut map_).or_default()?;
                        }
                    }
                }
                Ok(ChooseMoveRequest {
                    setup: setup__,
                    level: level__.unwrap_or_default(),
                    seed: seed__,
                    limits: limits__,
                    clock: clock__,
                })
            }
        }
        deserializer.deserialize_struct("sixfold.v1.ChooseMoveRequest", FIELDS, GeneratedVisitor)
    }
}
impl serde::Serialize for ChooseMoveResponse {
    #[allow(deprecated)]
    fn serialize<S>(&self, serializer: S) -> std::result::Result<S::Ok, S::Error>
    where
        S: serde::Serializer,
    {
        use serde::ser::SerializeStruct;
        let mut len = 0;
        if !self.r#move.is_empty() {
            len += 1;
        }
        if self.evaluation.is_some() {
            len += 1;
        }
        if self.seed.is_some() {
            len += 1;
        }
        if !self.engine.is_empty() {
            len += 1;
        }
        let mut struct_ser = serializer.serialize_struct("sixfold.v1.ChooseMoveResponse", len)?;
        if !self.r#move.is_empty() {
            struct_ser.serialize_field("move", &self.r#move)?;
        }
        if let Some(v) = self.evaluation.as_ref() {
            struct_ser.serialize_field("evaluation", v)?;
        }
        if let Some(v) = self.seed.as_ref() {
            #[allow(clippy::needless_borrow)]
            #[allow(clippy::needless_borrows_for_generic_args)]
            struct_ser.serialize_field("seed", ToString::to_string(&v).as_str())?;
        }
        if !self.engine.is_empty() {
            struct_ser.serialize_field("engine", &self.engine)?;
        }
        struct_ser.end()
    }
}
impl<'de> serde::Deserialize<'de> for ChooseMoveResponse {
    #[allow(deprecated)]
    fn deserialize<D>(deserializer: D) -> std::result::Result<Self, D::Error>
    where
        D: serde::Deserializer<'de>,
    {
        const FIELDS: &[&str] = &[
            "move",
            "evaluation",
            "seed",
            "engine",
        ];

        #[allow(clippy::enum_variant_names)]
        enum GeneratedField {
            Move,
            Evaluation,
            Seed,
            Engine,
        }
        impl<'de> serde::Deserialize<'de> for GeneratedField {
            fn deserialize<D>(deserializer: D) -> std::result::Result<GeneratedField, D::Error>
            where
                D: serde::Deserializer<'de>,
            {
                struct GeneratedVisitor;

                impl serde::de::Visitor<'_> for GeneratedVisitor {
                    type Value = GeneratedField;

                    fn expecting(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                        write!(formatter, "expected one of: {:?}", &FIELDS)
                    }

                    #[allow(unused_variables)]
                    fn visit_str<E>(self, value: &str) -> std::result::Result<GeneratedField, E>
                    where
                        E: serde::de::Error,
                    {
                        match value {
                            "move" => Ok(GeneratedField::Move),
                            "evaluation" => Ok(GeneratedField::Evaluation),
                            "seed" => Ok(GeneratedField::Seed),
                            "engine" => Ok(GeneratedField::Engine),
                            _ => Err(serde::de::Error::unknown_field(value, FIELDS)),
                        }
                    }
                }
                deserializer.deserialize_identifier(GeneratedVisitor)
            }
        }
        struct GeneratedVisitor;
        impl<'de> serde::de::Visitor<'de> for GeneratedVisitor {
            type Value = ChooseMoveResponse;

            fn expecting(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                formatter.write_str("struct sixfold.v1.ChooseMoveResponse")
            }

            fn visit_map<V>(self, mut map_: V) -> std::result::Result<ChooseMoveResponse, V::Error>
                where
                    V: serde::de::MapAccess<'de>,
            {
                let mut r#move__ = None;
                let mut evaluation__ = None;
                let mut seed__ = None;
                let mut engine__ = None;
                while let Some(k) = map_.next_key()? {
                    match k {
                        GeneratedField::Move => {
                            if r#move__.is_some() {
                                return Err(serde::de::Error::duplicate_field("move"));
                            }
                            r#move__ = Some(crate::json::Field(&mut map_).or_default()?);
                        }
                        GeneratedField::Evaluation => {
                            if evaluation__.is_some() {
                                return Err(serde::de::Error::duplicate_field("evaluation"));
                            }
                            evaluation__ = crate::json::Field(&mut map_).or_default()?;
                        }
                        GeneratedField::Seed => {
                            if seed__.is_some() {
                                return Err(serde::de::Error::duplicate_field("seed"));
                            }
                            seed__ = 
                                crate::json::Field(&mut map_).or_default::<::std::option::Option<crate::json::Number<_>>>()?.map(|x| x.0)
                            ;
                        }
                        GeneratedField::Engine => {
                            if engine__.is_some() {
                                return Err(serde::de::Error::duplicate_field("engine"));
                            }
                            engine__ = Some(crate::json::Field(&mut map_).or_default()?);
                        }
                    }
                }
                Ok(ChooseMoveResponse {
                    r#move: r#move__.unwrap_or_default(),
                    evaluation: evaluation__,
                    seed: seed__,
                    engine: engine__.unwrap_or_default(),
                })
            }
        }
        deserializer.deserialize_struct("sixfold.v1.ChooseMoveResponse", FIELDS, GeneratedVisitor)
    }
}
impl serde::Serialize for Clock {
    #[allow(deprecated)]
    fn serialize<S>(&self, serializer: S) -> std::result::Result<S::Ok, S::Error>
    where
        S: serde::Serializer,
    {
        use serde::ser::SerializeStruct;
        let mut len = 0;
        if self.remaining.is_some() {
            len += 1;
        }
        if self.increment.is_some() {
            len += 1;
        }
        let mut struct_ser = serializer.serialize_struct("sixfold.v1.Clock", len)?;
        if let Some(v) = self.remaining.as_ref() {
            struct_ser.serialize_field("remaining", v)?;
        }
        if let Some(v) = self.increment.as_ref() {
            struct_ser.serialize_field("increment", v)?;
        }
        struct_ser.end()
    }
}
impl<'de> serde::Deserialize<'de> for Clock {
    #[allow(deprecated)]
    fn deserialize<D>(deserializer: D) -> std::result::Result<Self, D::Error>
    where
        D: serde::Deserializer<'de>,
    {
        const FIELDS: &[&str] = &[
            "remaining",
            "increment",
        ];

        #[allow(clippy::enum_variant_names)]
        enum GeneratedField {
            Remaining,
            Increment,
        }
        impl<'de> serde::Deserialize<'de> for GeneratedField {
            fn deserialize<D>(deserializer: D) -> std::result::Result<GeneratedField, D::Error>
            where
                D: serde::Deserializer<'de>,
            {
                struct GeneratedVisitor;

                impl serde::de::Visitor<'_> for GeneratedVisitor {
                    type Value = GeneratedField;

                    fn expecting(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                        write!(formatter, "expected one of: {:?}", &FIELDS)
                    }

                    #[allow(unused_variables)]
                    fn visit_str<E>(self, value: &str) -> std::result::Result<GeneratedField, E>
                    where
                        E: serde::de::Error,
                    {
                        match value {
                            "remaining" => Ok(GeneratedField::Remaining),
                            "increment" => Ok(GeneratedField::Increment),
                            _ => Err(serde::de::Error::unknown_field(value, FIELDS)),
                        }
                    }
                }
                deserializer.deserialize_identifier(GeneratedVisitor)
            }
        }
        struct GeneratedVisitor;
        impl<'de> serde::de::Visitor<'de> for GeneratedVisitor {
            type Value = Clock;

            fn expecting(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                formatter.write_str("struct sixfold.v1.Clock")
            }

            fn visit_map<V>(self, mut map_: V) -> std::result::Result<Clock, V::Error>
                where
                    V: serde::de::MapAccess<'de>,
            {
                let mut remaining__ = None;
                let mut increment__ = None;
                while let Some(k) = map_.next_key()? {
                    match k {
                        GeneratedField::Remaining => {
                            if remaining__.is_some() {
                                return Err(serde::de::Error::duplicate_field("remaining"));
                            }
                            remaining__ = crate::json::Field(&mut map_).or_default()?;
                        }
                        GeneratedField::Increment => {
                            if increment__.is_some() {
                                return Err(serde::de::Error::duplicate_field("increment"));
                            }
                            increment__ = crate::json::Field(&mut map_).or_default()?;
                        }
                    }
                }
                Ok(Clock {
                    remaining: remaining__,
                    increment: increment__,
                })
            }
        }
        deserializer.deserialize_struct("sixfold.v1.Clock", FIELDS, GeneratedVisitor)
    }
}
impl serde::Serialize for Content {
    #[allow(deprecated)]
    fn serialize<S>(&self, serializer: S) -> std::result::Result<S::Ok, S::Error>
    where
        S: serde::Serializer,
    {
        let variant = match self {
            Self::Unspecified => "CONTENT_UNSPECIFIED",
            Self::Vacant => "CONTENT_VACANT",
            Self::First => "CONTENT_FIRST",
            Self::Second => "CONTENT_SECOND",
            Self::Hole => "CONTENT_HOLE",
        };
        serializer.serialize_str(variant)
    }
}
impl<'de> serde::Deserialize<'de> for Content {
    #[allow(deprecated)]
    fn deserialize<D>(deserializer: D) -> std::result::Result<Self, D::Error>
    where
        D: serde::Deserializer<'de>,
    {
        const FIELDS: &[&str] = &[
            "CONTENT_UNSPECIFIED",
            "CONTENT_VACANT",
            "CONTENT_FIRST",
            "CONTENT_SECOND",
            "CONTENT_HOLE",
        ];

        struct GeneratedVisitor;

        impl serde::de::Visitor<'_> for GeneratedVisitor {
            type Value = Content;

            fn expecting(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                write!(formatter, "expected one of: {:?}", &FIELDS)
            }

            fn visit_i64<E>(self, v: i64) -> std::result::Result<Self::Value, E>
            where
                E: serde::de::Error,
            {
                i32::try_from(v)
                    .ok()
                    .and_then(|x| x.try_into().ok())
                    .ok_or_else(|| {
                        serde::de::Error::invalid_value(serde::de::Unexpected::Signed(v), &self)
                    })
            }

            fn visit_u64<E>(self, v: u64) -> std::result::Result<Self::Value, E>
            where
                E: serde::de::Error,
            {
                i32::try_from(v)
                    .ok()
                    .and_then(|x| x.try_into().ok())
                    .ok_or_else(|| {
                        serde::de::Error::invalid_value(serde::de::Unexpected::Unsigned(v), &self)
                    })
            }

            fn visit_str<E>(self, value: &str) -> std::result::Result<Self::Value, E>
            where
                E: serde::de::Error,
            {
                match value {
                    "CONTENT_UNSPECIFIED" => Ok(Content::Unspecified),
                    "CONTENT_VACANT" => Ok(Content::Vacant),
                    "CONTENT_FIRST" => Ok(Content::First),
                    "CONTENT_SECOND" => Ok(Content::Second),
                    "CONTENT_HOLE" => Ok(Content::Hole),
                    _ => Err(serde::de::Error::unknown_variant(value, FIELDS)),
                }
            }
        }
        deserializer.deserialize_any(GeneratedVisitor)
    }
}
impl serde::Serialize for CreateJobRequest {
    #[allow(deprecated)]
    fn serialize<S>(&self, serializer: S) -> std::result::Result<S::Ok, S::Error>
    where
        S: serde::Serializer,
    {
        use serde::ser::SerializeStruct;
        let mut len = 0;
        if !self.items.is_empty() {
            len += 1;
        }
        if !self.name.is_empty() {
            len += 1;
        }
        if self.more {
            len += 1;
        }
        if !self.request_id.is_empty() {
            len += 1;
        }
        if !self.rows.is_empty() {
            len += 1;
        }
        if !self.columns.is_empty() {
            len += 1;
        }
        let mut struct_ser = serializer.serialize_struct("sixfold.v1.CreateJobRequest", len)?;
        if !self.items.is_empty() {
            struct_ser.serialize_field("items", &self.items)?;
        }
        if !self.name.is_empty() {
            struct_ser.serialize_field("name", &self.name)?;
        }
        if self.more {
            struct_ser.serialize_field("more", &self.more)?;
        }
        if !self.request_id.is_empty() {
            struct_ser.serialize_field("requestId", &self.request_id)?;
        }
        if !self.rows.is_empty() {
            struct_ser.serialize_field("rows", &self.rows)?;
        }
        if !self.columns.is_empty() {
            struct_ser.serialize_field("columns", &self.columns)?;
        }
        struct_ser.end()
    }
}
impl<'de> serde::Deserialize<'de> for CreateJobRequest {
    #[allow(deprecated)]
    fn deserialize<D>(deserializer: D) -> std::result::Result<Self, D::Error>
    where
        D: serde::Deserializer<'de>,
    {
        const FIELDS: &[&str] = &[
            "items",
            "name",
            "more",
            "request_id",
            "requestId",
            "rows",
            "columns",
        ];

        #[allow(clippy::enum_variant_names)]
        enum GeneratedField {
            Items,
            Name,
            More,
            RequestId,
            Rows,
            Columns,
        }
        impl<'de> serde::Deserialize<'de> for GeneratedField {
            fn deserialize<D>(deserializer: D) -> std::result::Result<GeneratedField, D::Error>
            where
                D: serde::Deserializer<'de>,
            {
                struct GeneratedVisitor;

                impl serde::de::Visitor<'_> for GeneratedVisitor {
                    type Value = GeneratedField;

                    fn expecting(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                        write!(formatter, "expected one of: {:?}", &FIELDS)
                    }

                    #[allow(unused_variables)]
                    fn visit_str<E>(self, value: &str) -> std::result::Result<GeneratedField, E>
                    where
                        E: serde::de::Error,
                    {
                        match value {
                            "items" => Ok(GeneratedField::Items),
                            "name" => Ok(GeneratedField::Name),
                            "more" => Ok(GeneratedField::More),
                            "requestId" | "request_id" => Ok(GeneratedField::RequestId),
                            "rows" => Ok(GeneratedField::Rows),
                            "columns" => Ok(GeneratedField::Columns),
                            _ => Err(serde::de::Error::unknown_field(value, FIELDS)),
                        }
                    }
                }
                deserializer.deserialize_identifier(GeneratedVisitor)
            }
        }
        struct GeneratedVisitor;
        impl<'de> serde::de::Visitor<'de> for GeneratedVisitor {
            type Value = CreateJobRequest;

            fn expecting(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                formatter.write_str("struct sixfold.v1.CreateJobRequest")
            }

            fn visit_map<V>(self, mut map_: V) -> std::result::Result<CreateJobRequest, V::Error>
                where
                    V: serde::de::MapAccess<'de>,
            {
                let mut items__ = None;
                let mut name__ = None;
                let mut more__ = None;
                let mut request_id__ = None;
                let mut rows__ = None;
                let mut columns__ = None;
                while let Some(k) = map_.next_key()? {
                    match k {
                        GeneratedField::Items => {
                            if items__.is_some() {
                                return Err(serde::de::Error::duplicate_field("items"));
                            }
                            items__ = Some(crate::json::Field(&mut map_).or_default()?);
                        }
                        GeneratedField::Name => {
                            if name__.is_some() {
                                return Err(serde::de::Error::duplicate_field("name"));
                            }
                            name__ = Some(crate::json::Field(&mut map_).or_default()?);
                        }
                        GeneratedField::More => {
                            if more__.is_some() {
                                return Err(serde::de::Error::duplicate_field("more"));
                            }
                            more__ = Some(crate::json::Field(&mut map_).or_default()?);
                        }
                        GeneratedField::RequestId => {
                            if request_id__.is_some() {
                                return Err(serde::de::Error::duplicate_field("requestId"));
                            }
                            request_id__ = Some(crate::json::Field(&mut map_).or_default()?);
                        }
                        GeneratedField::Rows => {
                            if rows__.is_some() {
                                return Err(serde::de::Error::duplicate_field("rows"));
                            }
                            rows__ = Some(crate::json::Field(&mut map_).or_default()?);
                        }
                        GeneratedField::Columns => {
                            if columns__.is_some() {
                                return Err(serde::de::Error::duplicate_field("columns"));
                            }
                            columns__ = Some(crate::json::Field(&mut map_).or_default()?);
                        }
                    }
                }
                Ok(CreateJobRequest {
                    items: items__.unwrap_or_default(),
                    name: name__.unwrap_or_default(),
                    more: more__.unwrap_or_default(),
                    request_id: request_id__.unwrap_or_default(),
                    rows: rows__.unwrap_or_default(),
                    columns: columns__.unwrap_or_default(),
                })
            }
        }
        deserializer.deserialize_struct("sixfold.v1.CreateJobRequest", FIELDS, GeneratedVisitor)
    }
}
impl serde::Serialize for CreateJobResponse {
    #[allow(deprecated)]
    fn serialize<S>(&self, serializer: S) -> std::result::Result<S::Ok, S::Error>
    where
        S: serde::Serializer,
    {
        use serde::ser::SerializeStruct;
        let mut len = 0;
        if self.job.is_some() {
            len += 1;
        }
        let mut struct_ser = serializer.serialize_struct("sixfold.v1.CreateJobResponse", len)?;
        if let Some(v) = self.job.as_ref() {
            struct_ser.serialize_field("job", v)?;
        }
        struct_ser.end()
    }
}
impl<'de> serde::Deserialize<'de> for CreateJobResponse {
    #[allow(deprecated)]
    fn deserialize<D>(deserializer: D) -> std::result::Result<Self, D::Error>
    where
        D: serde::Deserializer<'de>,
    {
        const FIELDS: &[&str] = &[
            "job",
        ];

        #[allow(clippy::enum_variant_names)]
        enum GeneratedField {
            Job,
        }
        impl<'de> serde::Deserialize<'de> for GeneratedField {
            fn deserialize<D>(deserializer: D) -> std::result::Result<GeneratedField, D::Error>
            where
                D: serde::Deserializer<'de>,
            {
                struct GeneratedVisitor;

                impl serde::de::Visitor<'_> for GeneratedVisitor {
                    type Value = GeneratedField;

                    fn expecting(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                        write!(formatter, "expected one of: {:?}", &FIELDS)
                    }

                    #[allow(unused_variables)]
                    fn visit_str<E>(self, value: &str) -> std::result::Result<GeneratedField, E>
                    where
                        E: serde::de::Error,
                    {
                        match value {
                            "job" => Ok(GeneratedField::Job),
                            _ => Err(serde::de::Error::unknown_field(value, FIELDS)),
                        }
                    }
                }
                deserializer.deserialize_identifier(GeneratedVisitor)
            }
        }
        struct GeneratedVisitor;
        impl<'de> serde::de::Visitor<'de> for GeneratedVisitor {
            type Value = CreateJobResponse;

            fn expecting(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                formatter.write_str("struct sixfold.v1.CreateJobResponse")
            }

            fn visit_map<V>(self, mut map_: V) -> std::result::Result<CreateJobResponse, V::Error>
                where
                    V: serde::de::MapAccess<'de>,
            {
                let mut job__ = None;
                while let Some(k) = map_.next_key()? {
                    match k {
                        GeneratedField::Job => {
                            if job__.is_some() {
                                return Err(serde::de::Error::duplicate_field("job"));
                            }
                            job__ = crate::json::Field(&mut map_).or_default()?;
                        }
                    }
                }
                Ok(CreateJobResponse {
                    job: job__,
                })
            }
        }
        deserializer.deserialize_struct("sixfold.v1.CreateJobResponse", FIELDS, GeneratedVisitor)
    }
}
impl serde::Serialize for DeleteJobRequest {
    #[allow(deprecated)]
    fn serialize<S>(&self, serializer: S) -> std::result::Result<S::Ok, S::Error>
    where
        S: serde::Serializer,
    {
        use serde::ser::SerializeStruct;
        let mut len = 0;
        if !self.job.is_empty() {
            len += 1;
        }
        let mut struct_ser = serializer.serialize_struct("sixfold.v1.DeleteJobRequest", len)?;
        if !self.job.is_empty() {
            struct_ser.serialize_field("job", &self.job)?;
        }
        struct_ser.end()
    }
}
impl<'de> serde::Deserialize<'de> for DeleteJobRequest {
    #[allow(deprecated)]
    fn deserialize<D>(deserializer: D) -> std::result::Result<Self, D::Error>
    where
        D: serde::Deserializer<'de>,
    {
        const FIELDS: &[&str] = &[
            "job",
        ];

        #[allow(clippy::enum_variant_names)]
        enum GeneratedField {
            Job,
        }
        impl<'de> serde::Deserialize<'de> for GeneratedField {
            fn deserialize<D>(deserializer: D) -> std::result::Result<GeneratedField, D::Error>
            where
                D: serde::Deserializer<'de>,
            {
                struct GeneratedVisitor;

                impl serde::de::Visitor<'_> for GeneratedVisitor {
                    type Value = GeneratedField;

                    fn expecting(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                        write!(formatter, "expected one of: {:?}", &FIELDS)
                    }

                    #[allow(unused_variables)]
                    fn visit_str<E>(self, value: &str) -> std::result::Result<GeneratedField, E>
                    where
                        E: serde::de::Error,
                    {
                        match value {
                            "job" => Ok(GeneratedField::Job),
                            _ => Err(serde::de::Error::unknown_field(value, FIELDS)),
                        }
                    }
                }
                deserializer.deserialize_identifier(GeneratedVisitor)
            }
        }
        struct GeneratedVisitor;
        impl<'de> serde::de::Visitor<'de> for GeneratedVisitor {
            type Value = DeleteJobRequest;

            fn expecting(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                formatter.write_str("struct sixfold.v1.DeleteJobRequest")
            }

            fn visit_map<V>(self, mut map_: V) -> std::result::Result<DeleteJobRequest, V::Error>
                where
                    V: serde::de::MapAccess<'de>,
            {
                let mut job__ = None;
                while let Some(k) = map_.next_key()? {
                    match k {
                        GeneratedField::Job => {
                            if job__.is_some() {
                                return Err(serde::de::Error::duplicate_field("job"));
                            }
                            job__ = Some(crate::json::Field(&mut map_).or_default()?);
                        }
                    }
                }
                Ok(DeleteJobRequest {
                    job: job__.unwrap_or_default(),
                })
            }
        }
        deserializer.deserialize_struct("sixfold.v1.DeleteJobRequest", FIELDS, GeneratedVisitor)
    }
}
impl serde::Serialize for DeleteJobResponse {
    #[allow(deprecated)]
    fn serialize<S>(&self, serializer: S) -> std::result::Result<S::Ok, S::Error>
    where
        S: serde::Serializer,
    {
        use serde::ser::SerializeStruct;
        let len = 0;
        let struct_ser = serializer.serialize_struct("sixfold.v1.DeleteJobResponse", len)?;
        struct_ser.end()
    }
}
impl<'de> serde::Deserialize<'de> for DeleteJobResponse {
    #[allow(deprecated)]
    fn deserialize<D>(deserializer: D) -> std::result::Result<Self, D::Error>
    where
        D: serde::Deserializer<'de>,
    {
        const FIELDS: &[&str] = &[
        ];

        #[allow(clippy::enum_variant_names)]
        enum GeneratedField {
        }
        impl<'de> serde::Deserialize<'de> for GeneratedField {
            fn deserialize<D>(deserializer: D) -> std::result::Result<GeneratedField, D::Error>
            where
                D: serde::Deserializer<'de>,
            {
                struct GeneratedVisitor;

                impl serde::de::Visitor<'_> for GeneratedVisitor {
                    type Value = GeneratedField;

                    fn expecting(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                        write!(formatter, "expected one of: {:?}", &FIELDS)
                    }

                    #[allow(unused_variables)]
                    fn visit_str<E>(self, value: &str) -> std::result::Result<GeneratedField, E>
                    where
                        E: serde::de::Error,
                    {
                            Err(serde::de::Error::unknown_field(value, FIELDS))
                    }
                }
                deserializer.deserialize_identifier(GeneratedVisitor)
            }
        }
        struct GeneratedVisitor;
        impl<'de> serde::de::Visitor<'de> for GeneratedVisitor {
            type Value = DeleteJobResponse;

            fn expecting(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                formatter.write_str("struct sixfold.v1.DeleteJobResponse")
            }

            fn visit_map<V>(self, mut map_: V) -> std::result::Result<DeleteJobResponse, V::Error>
                where
                    V: serde::de::MapAccess<'de>,
            {
                while map_.next_key::<GeneratedField>()?.is_some() {
                    let _ = crate::json::Field(&mut map_).or_default::<serde::de::IgnoredAny>()?;
                }
                Ok(DeleteJobResponse {
                })
            }
        }
        deserializer.deserialize_struct("sixfold.v1.DeleteJobResponse", FIELDS, GeneratedVisitor)
    }
}
impl serde::Serialize for DescribeRequest {
    #[allow(deprecated)]
    fn serialize<S>(&self, serializer: S) -> std::result::Result<S::Ok, S::Error>
    where
        S: serde::Serializer,
    {
        use serde::ser::SerializeStruct;
        let mut len = 0;
        if self.setup.is_some() {
            len += 1;
        }
        let mut struct_ser = serializer.serialize_struct("sixfold.v1.DescribeRequest", len)?;
        if let Some(v) = self.setup.as_ref() {
            struct_ser.serialize_field("setup", v)?;
        }
        struct_ser.end()
    }
}
impl<'de> serde::Deserialize<'de> for DescribeRequest {
    #[allow(deprecated)]
    fn deserialize<D>(deserializer: D) -> std::result::Result<Self, D::Error>
    where
        D: serde::Deserializer<'de>,
    {
        const FIELDS: &[&str] = &[
            "setup",
        ];

        #[allow(clippy::enum_variant_names)]
        enum GeneratedField {
            Setup,
        }
        impl<'de> serde::Deserialize<'de> for GeneratedField {
            fn deserialize<D>(deserializer: D) -> std::result::Result<GeneratedField, D::Error>
            where
                D: serde::Deserializer<'de>,
            {
                struct GeneratedVisitor;

                impl serde::de::Visitor<'_> for GeneratedVisitor {
                    type Value = GeneratedField;

                    fn expecting(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                        write!(formatter, "expected one of: {:?}", &FIELDS)
                    }

                    #[allow(unused_variables)]
                    fn visit_str<E>(self, value: &str) -> std::result::Result<GeneratedField, E>
                    where
                        E: serde::de::Error,
                    {
                        match value {
                            "setup" => Ok(GeneratedField::Setup),
                            _ => Err(serde::de::Error::unknown_field(value, FIELDS)),
                        }
                    }
                }
                deserializer.deserialize_identifier(GeneratedVisitor)
            }
        }
        struct GeneratedVisitor;
        impl<'de> serde::de::Visitor<'de> for GeneratedVisitor {
            type Value = DescribeRequest;

            fn expecting(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                formatter.write_str("struct sixfold.v1.DescribeRequest")
            }

            fn visit_map<V>(self, mut map_: V) -> std::result::Result<DescribeRequest, V::Error>
                where
                    V: serde::de::MapAccess<'de>,
            {
                let mut setup__ = None;
                while let Some(k) = map_.next_key()? {
                    match k {
                        GeneratedField::Setup => {
                            if setup__.is_some() {
                                return Err(serde::de::Error::duplicate_field("setup"));
                            }
                            setup__ = crate::json::Field(&mut map_).or_default()?;
                        }
                    }
                }
                Ok(DescribeRequest {
                    setup: setup__,
                })
            }
        }
        deserializer.deserialize_struct("sixfold.v1.DescribeRequest", FIELDS, GeneratedVisitor)
    }
}
impl serde::Serialize for DescribeResponse {
    #[allow(deprecated)]
    fn serialize<S>(&self, serializer: S) -> std::result::Result<S::Ok, S::Error>
    where
        S: serde::Serializer,
    {
        use serde::ser::SerializeStruct;
        let mut len = 0;
        if self.state.is_some() {
            len += 1;
        }
        let mut struct_ser = serializer.serialize_struct("sixfold.v1.DescribeResponse", len)?;
        if let Some(v) = self.state.as_ref() {
            struct_ser.serialize_field("state", v)?;
        }
        struct_ser.end()
    }
}
impl<'de> serde::Deserialize<'de> for DescribeResponse {
    #[allow(deprecated)]
    fn deserialize<D>(deserializer: D) -> std::result::Result<Self, D::Error>
    where
        D: serde::Deserializer<'de>,
    {
        const FIELDS: &[&str] = &[
            "state",
        ];

        #[allow(clippy::enum_variant_names)]
        enum GeneratedField {
            State,
        }
        impl<'de> serde::Deserialize<'de> for GeneratedField {
            fn deserialize<D>(deserializer: D) -> std::result::Result<GeneratedField, D::Error>
            where
                D: serde::Deserializer<'de>,
            {
                struct GeneratedVisitor;

                impl serde::de::Visitor<'_> for GeneratedVisitor {
                    type Value = GeneratedField;

                    fn expecting(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                        write!(formatter, "expected one of: {:?}", &FIELDS)
                    }

                    #[allow(unused_variables)]
                    fn visit_str<E>(self, value: &str) -> std::result::Result<GeneratedField, E>
                    where
                        E: serde::de::Error,
                    {
                        match value {
                            "state" => Ok(GeneratedField::State),
                            _ => Err(serde::de::Error::unknown_field(value, FIELDS)),
                        }
                    }
                }
                deserializer.deserialize_identifier(GeneratedVisitor)
            }
        }
        struct GeneratedVisitor;
        impl<'de> serde::de::Visitor<'de> for GeneratedVisitor {
            type Value = DescribeResponse;

            fn expecting(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                formatter.write_str("struct sixfold.v1.DescribeResponse")
            }

            fn visit_map<V>(self, mut map_: V) -> std::result::Result<DescribeResponse, V::Error>
                where
                    V: serde::de::MapAccess<'de>,
            {
                let mut state__ = None;
                while let Some(k) = map_.next_key()? {
                    match k {
                        GeneratedField::State => {
                            if state__.is_some() {
                                return Err(serde::de::Error::duplicate_field("state"));
                            }
                            state__ = crate::json::Field(&mut map_).or_default()?;
                        }
                    }
                }
                Ok(DescribeResponse {
                    state: state__,
                })
            }
        }
        deserializer.deserialize_struct("sixfold.v1.DescribeResponse", FIELDS, GeneratedVisitor)
    }
}
impl serde::Serialize for Ending {
    #[allow(deprecated)]
    fn serialize<S>(&self, serializer: S) -> std::result::Result<S::Ok, S::Error>
    where
        S: serde::Serializer,
    {
        let variant = match self {
            Self::Unspecified => "ENDING_UNSPECIFIED",
            Self::BoardFull => "ENDING_BOARD_FULL",
            Self::NoStones => "ENDING_NO_STONES",
            Self::NoMoves => "ENDING_NO_MOVES",
            Self::Blocked => "ENDING_BLOCKED",
            Self::MoveLimit => "ENDING_MOVE_LIMIT",
        };
        serializer.serialize_str(variant)
    }
}
impl<'de> serde::Deserialize<'de> for Ending {
    #[allow(deprecated)]
    fn deserialize<D>(deserializer: D) -> std::result::Result<Self, D::Error>
    where
        D: serde::Deserializer<'de>,
    {
        const FIELDS: &[&str] = &[
            "ENDING_UNSPECIFIED",
            "ENDING_BOARD_FULL",
            "ENDING_NO_STONES",
            "ENDING_NO_MOVES",
            "ENDING_BLOCKED",
            "ENDING_MOVE_LIMIT",
        ];

        struct GeneratedVisitor;

        impl serde::de::Visitor<'_> for GeneratedVisitor {
            type Value = Ending;

            fn expecting(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                write!(formatter, "expected one of: {:?}", &FIELDS)
            }

            fn visit_i64<E>(self, v: i64) -> std::result::Result<Self::Value, E>
            where
                E: serde::de::Error,
            {
                i32::try_from(v)
                    .ok()
                    .and_then(|x| x.try_into().ok())
                    .ok_or_else(|| {
                        serde::de::Error::invalid_value(serde::de::Unexpected::Signed(v), &self)
                    })
            }

            fn visit_u64<E>(self, v: u64) -> std::result::Result<Self::Value, E>
            where
                E: serde::de::Error,
            {
                i32::try_from(v)
                    .ok()
                    .and_then(|x| x.try_into().ok())
                    .ok_or_else(|| {
                        serde::de::Error::invalid_value(serde::de::Unexpected::Unsigned(v), &self)
                    })
            }

            fn visit_str<E>(self, value: &str) -> std::result::Result<Self::Value, E>
            where
                E: serde::de::Error,
            {
                match value {
                    "ENDING_UNSPECIFIED" => Ok(Ending::Unspecified),
                    "ENDING_BOARD_FULL" => Ok(Ending::BoardFull),
                    "ENDING_NO_STONES" => Ok(Ending::NoStones),
                    "ENDING_NO_MOVES" => Ok(Ending::NoMoves),
                    "ENDING_BLOCKED" => Ok(Ending::Blocked),
                    "ENDING_MOVE_LIMIT" => Ok(Ending::MoveLimit),
                    _ => Err(serde::de::Error::unknown_variant(value, FIELDS)),
                }
            }
        }
        deserializer.deserialize_any(GeneratedVisitor)
    }
}
impl serde::Serialize for Evaluation {
    #[allow(deprecated)]
    fn serialize<S>(&self, serializer: S) -> std::result::Result<S::Ok, S::Error>
    where
        S: serde::Serializer,
    {
        use serde::ser::SerializeStruct;
        let mut len = 0;
        if self.first_win.is_some() {
            len += 1;
        }
        if self.draw.is_some() {
            len += 1;
        }
        if self.first_lead.is_some() {
            len += 1;
        }
        if self.proven != 0 {
            len += 1;
        }
        if self.exact_lead {
            len += 1;
        }
        if self.lead_error.is_some() {
            len += 1;
        }
        let mut struct_ser = serializer.serialize_struct("sixfold.v1.Evaluation", len)?;
        if let Some(v) = self.first_win.as_ref() {
            struct_ser.serialize_field("firstWin", v)?;
        }
        if let Some(v) = self.draw.as_ref() {
            struct_ser.serialize_field("draw", v)?;
        }
        if let Some(v) = self.first_lead.as_ref() {
            struct_ser.serialize_field("firstLead", v)?;
        }
        if self.proven != 0 {
            let v = Outcome::try_from(self.proven)
                .map_err(|_| serde::ser::Error::custom(format!("Invalid variant {}", self.proven)))?;
            struct_ser.serialize_field("proven", &v)?;
        }
        if self.exact_lead {
            struct_ser.serialize_field("exactLead", &self.exact_lead)?;
        }
        if let Some(v) = self.lead_error.as_ref() {
            struct_ser.serialize_field("leadError", v)?;
        }
        struct_ser.end()
    }
}
impl<'de> serde::Deserialize<'de> for Evaluation {
    #[allow(deprecated)]
    fn deserialize<D>(deserializer: D) -> std::result::Result<Self, D::Error>
    where
        D: serde::Deserializer<'de>,
    {
        const FIELDS: &[&str] = &[
            "first_win",
            "firstWin",
            "draw",
            "first_lead",
            "firstLead",
            "proven",
            "exact_lead",
            "exactLead",
            "lead_error",
            "leadError",
        ];

        #[allow(clippy::enum_variant_names)]
        enum GeneratedField {
            FirstWin,
            Draw,
            FirstLead,
            Proven,
            ExactLead,
            LeadError,
        }
        impl<'de> serde::Deserialize<'de> for GeneratedField {
            fn deserialize<D>(deserializer: D) -> std::result::Result<GeneratedField, D::Error>
            where
                D: serde::Deserializer<'de>,
            {
                struct GeneratedVisitor;

                impl serde::de::Visitor<'_> for GeneratedVisitor {
                    type Value = GeneratedField;

                    fn expecting(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                        write!(formatter, "expected one of: {:?}", &FIELDS)
                    }

                    #[allow(unused_variables)]
                    fn visit_str<E>(self, value: &str) -> std::result::Result<GeneratedField, E>
                    where
                        E: serde::de::Error,
                    {
                        match value {
                            "firstWin" | "first_win" => Ok(GeneratedField::FirstWin),
                            "draw" => Ok(GeneratedField::Draw),
                            "firstLead" | "first_lead" => Ok(GeneratedField::FirstLead),
                            "proven" => Ok(GeneratedField::Proven),
                            "exactLead" | "exact_lead" => Ok(GeneratedField::ExactLead),
                            "leadError" | "lead_error" => Ok(GeneratedField::LeadError),
                            _ => Err(serde::de::Error::unknown_field(value, FIELDS)),
                        }
                    }
                }
                deserializer.deserialize_identifier(GeneratedVisitor)
            }
        }
        struct GeneratedVisitor;
        impl<'de> serde::de::Visitor<'de> for GeneratedVisitor {
            type Value = Evaluation;

            fn expecting(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                formatter.write_str("struct sixfold.v1.Evaluation")
            }

            fn visit_map<V>(self, mut map_: V) -> std::result::Result<Evaluation, V::Error>
                where
                    V: serde::de::MapAccess<'de>,
            {
                let mut first_win__ = None;
                let mut draw__ = None;
                let mut first_lead__ = None;
                let mut proven__ = None;
                let mut exact_lead__ = None;
                let mut lead_error__ = None;
                while let Some(k) = map_.next_key()? {
                    match k {
                        GeneratedField::FirstWin => {
                            if first_win__.is_some() {
                                return Err(serde::de::Error::duplicate_field("firstWin"));
                            }
                            first_win__ = 
                                crate::json::Field(&mut map_).or_default::<::std::option::Option<crate::json::Number<_>>>()?.map(|x| x.0)
                            ;
                        }
                        GeneratedField::Draw => {
                            if draw__.is_some() {
                                return Err(serde::de::Error::duplicate_field("draw"));
                            }
                            draw__ = 
                                crate::json::Field(&mut map_).or_default::<::std::option::Option<crate::json::Number<_>>>()?.map(|x| x.0)
                            ;
                        }
                        GeneratedField::FirstLead => {
                            if first_lead__.is_some() {
                                return Err(serde::de::Error::duplicate_field("firstLead"));
                            }
                            first_lead__ = 
                                crate::json::Field(&mut map_).or_default::<::std::option::Option<crate::json::Number<_>>>()?.map(|x| x.0)
                            ;
                        }
                        GeneratedField::Proven => {
                            if proven__.is_some() {
                                return Err(serde::de::Error::duplicate_field("proven"));
                            }
                            proven__ = Some(crate::json::Field(&mut map_).or_default::<Outcome>()? as i32);
                        }
                        GeneratedField::ExactLead => {
                            if exact_lead__.is_some() {
                                return Err(serde::de::Error::duplicate_field("exactLead"));
                            }
                            exact_lead__ = Some(crate::json::Field(&mut map_).or_default()?);
                        }
                        GeneratedField::LeadError => {
                            if lead_error__.is_some() {
                                return Err(serde::de::Error::duplicate_field("leadError"));
                            }
                            lead_error__ = 
                                crate::json::Field(&mut map_).or_default::<::std::option::Option<crate::json::Number<_>>>()?.map(|x| x.0)
                            ;
                        }
                    }
                }
                Ok(Evaluation {
                    first_win: first_win__,
                    draw: draw__,
                    first_lead: first_lead__,
                    proven: proven__.unwrap_or_default(),
                    exact_lead: exact_lead__.unwrap_or_default(),
                    lead_error: lead_error__,
                })
            }
        }
        deserializer.deserialize_struct("sixfold.v1.Evaluation", FIELDS, GeneratedVisitor)
    }
}
impl serde::Serialize for Explanation {
    #[allow(deprecated)]
    fn serialize<S>(&self, serializer: S) -> std::result::Result<S::Ok, S::Error>
    where
        S: serde::Serializer,
    {
        use serde::ser::SerializeStruct;
        let mut len = 0;
        if !self.first_safe.is_empty() {
            len += 1;
        }
        if !self.second_safe.is_empty() {
            len += 1;
        }
        if !self.unstable.is_empty() {
            len += 1;
        }
        if !self.ownership.is_empty() {
            len += 1;
        }
        if !self.groups.is_empty() {
            len += 1;
        }
        if !self.best_turns.is_empty() {
            len += 1;
        }
        let mut struct_ser = serializer.serialize_struct("sixfold.v1.Explanation", len)?;
        if !self.first_safe.is_empty() {
            struct_ser.serialize_field("firstSafe", &self.first_safe)?;
        }
        if !self.second_safe.is_empty() {
            struct_ser.serialize_field("secondSafe", &self.second_safe)?;
        }
        if !self.unstable.is_empty() {
            struct_ser.serialize_field("unstable", &self.unstable)?;
        }
        if !self.ownership.is_empty() {
            struct_ser.serialize_field("ownership", &self.ownership)?;
        }
        if !self.groups.is_empty() {
            struct_ser.serialize_field("groups", &self.groups)?;
        }
        if !self.best_turns.is_empty() {
            struct_ser.serialize_field("bestTurns", &self.best_turns)?;
        }
        struct_ser.end()
    }
}
impl<'de> serde::Deserialize<'de> for Explanation {
    #[allow(deprecated)]
    fn deserialize<D>(deserializer: D) -> std::result::Result<Self, D::Error>
    where
        D: serde::Deserializer<'de>,
    {
        const FIELDS: &[&str] = &[
            "first_safe",
            "firstSafe",
            "second_safe",
            "secondSafe",
            "unstable",
            "ownership",
            "groups",
            "best_turns",
            "bestTurns",
        ];

        #[allow(clippy::enum_variant_names)]
        enum GeneratedField {
            FirstSafe,
            SecondSafe,
            Unstable,
            Ownership,
            Groups,
            BestTurns,
        }
        impl<'de> serde::Deserialize<'de> for GeneratedField {
            fn deserialize<D>(deserializer: D) -> std::result::Result<GeneratedField, D::Error>
            where
                D: serde::Deserializer<'de>,
            {
                struct GeneratedVisitor;

                impl serde::de::Visitor<'_> for GeneratedVisitor {
                    type Value = GeneratedField;

                    fn expecting(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                        write!(formatter, "expected one of: {:?}", &FIELDS)
                    }

                    #[allow(unused_variables)]
                    fn visit_str<E>(self, value: &str) -> std::result::Result<GeneratedField, E>
                    where
                        E: serde::de::Error,
                    {
                        match value {
                            "firstSafe" | "first_safe" => Ok(GeneratedField::FirstSafe),
                            "secondSafe" | "second_safe" => Ok(GeneratedField::SecondSafe),
                            "unstable" => Ok(GeneratedField::Unstable),
                            "ownership" => Ok(GeneratedField::Ownership),
                            "groups" => Ok(GeneratedField::Groups),
                            "bestTurns" | "best_turns" => Ok(GeneratedField::BestTurns),
                            _ => Err(serde::de::Error::unknown_field(value, FIELDS)),
                        }
                    }
                }
                deserializer.deserialize_identifier(GeneratedVisitor)
            }
        }
        struct GeneratedVisitor;
        impl<'de> serde::de::Visitor<'de> for GeneratedVisitor {
            type Value = Explanation;

            fn expecting(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                formatter.write_str("struct sixfold.v1.Explanation")
            }

            fn visit_map<V>(self, mut map_: V) -> std::result::Result<Explanation, V::Error>
                where
                    V: serde::de::MapAccess<'de>,
            {
                let mut first_safe__ = None;
                let mut second_safe__ = None;
                let mut unstable__ = None;
                let mut ownership__ = None;
                let mut groups__ = None;
                let mut best_turns__ = None;
                while let Some(k) = map_.next_key()? {
                    match k {
                        GeneratedField::FirstSafe => {
                            if first_safe__.is_some() {
                                return Err(serde::de::Error::duplicate_field("firstSafe"));
                            }
                            first_safe__ = Some(crate::json::Field(&mut map_).or_default()?);
                        }
                        GeneratedField::SecondSafe => {
                            if second_safe__.is_some() {
                                return Err(serde::de::Error::duplicate_field("secondSafe"));
                            }
                            second_safe__ = Some(crate::json::Field(&mut map_).or_default()?);
                        }
                        GeneratedField::Unstable => {
                            if unstable__.is_some() {
                                return Err(serde::de::Error::duplicate_field("unstable"));
                            }
                            unstable__ = Some(crate::json::Field(&mut map_).or_default()?);
                        }
                        GeneratedField::Ownership => {
                            if ownership__.is_some() {
                                return Err(serde::de::Error::duplicate_field("ownership"));
                            }
                            ownership__ = Some(crate::json::Field(&mut map_).or_default()?);
                        }
                        GeneratedField::Groups => {
                            if groups__.is_some() {
                                return Err(serde::de::Error::duplicate_field("groups"));
                            }
                            groups__ = Some(crate::json::Field(&mut map_).or_default()?);
                        }
                        GeneratedField::BestTurns => {
                            if best_turns__.is_some() {
                                return Err(serde::de::Error::duplicate_field("bestTurns"));
                            }
                            best_turns__ = Some(crate::json::Field(&mut map_).or_default()?);
                        }
                    }
                }
                Ok(Explanation {
                    first_safe: first_safe__.unwrap_or_default(),
                    second_safe: second_safe__.unwrap_or_default(),
                    unstable: unstable__.unwrap_or_default(),
                    ownership: ownership__.unwrap_or_default(),
                    groups: groups__.unwrap_or_default(),
                    best_turns: best_turns__.unwrap_or_default(),
                })
            }
        }
        deserializer.deserialize_struct("sixfold.v1.Explanation", FIELDS, GeneratedVisitor)
    }
}
impl serde::Serialize for Family {
    #[allow(deprecated)]
    fn serialize<S>(&self, serializer: S) -> std::result::Result<S::Ok, S::Error>
    where
        S: serde::Serializer,
    {
        let variant = match self {
            Self::Unspecified => "FAMILY_UNSPECIFIED",
            Self::Flip => "FAMILY_FLIP",
            Self::Grow => "FAMILY_GROW",
        };
        serializer.serialize_str(variant)
    }
}
impl<'de> serde::Deserialize<'de> for Family {
    #[allow(deprecated)]
    fn deserialize<D>(deserializer: D) -> std::result::Result<Self, D::Error>
    where
        D: serde::Deserializer<'de>,
    {
        const FIELDS: &[&str] = &[
            "FAMILY_UNSPECIFIED",
            "FAMILY_FLIP",
            "FAMILY_GROW",
        ];

        struct GeneratedVisitor;

        impl serde::de::Visitor<'_> for GeneratedVisitor {
            type Value = Family;

            fn expecting(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                write!(formatter, "expected one of: {:?}", &FIELDS)
            }

            fn visit_i64<E>(self, v: i64) -> std::result::Result<Self::Value, E>
            where
                E: serde::de::Error,
            {
                i32::try_from(v)
                    .ok()
                    .and_then(|x| x.try_into().ok())
                    .ok_or_else(|| {
                        serde::de::Error::invalid_value(serde::de::Unexpected::Signed(v), &self)
                    })
            }

            fn visit_u64<E>(self, v: u64) -> std::result::Result<Self::Value, E>
            where
                E: serde::de::Error,
            {
                i32::try_from(v)
                    .ok()
                    .and_then(|x| x.try_into().ok())
                    .ok_or_else(|| {
                        serde::de::Error::invalid_value(serde::de::Unexpected::Unsigned(v), &self)
                    })
            }

            fn visit_str<E>(self, value: &str) -> std::result::Result<Self::Value, E>
            where
                E: serde::de::Error,
            {
                match value {
                    "FAMILY_UNSPECIFIED" => Ok(Family::Unspecified),
                    "FAMILY_FLIP" => Ok(Family::Flip),
                    "FAMILY_GROW" => Ok(Family::Grow),
                    _ => Err(serde::de::Error::unknown_variant(value, FIELDS)),
                }
            }
        }
        deserializer.deserialize_any(GeneratedVisitor)
    }
}
impl serde::Serialize for FlipMove {
    #[allow(deprecated)]
    fn serialize<S>(&self, serializer: S) -> std::result::Result<S::Ok, S::Error>
    where
        S: serde::Serializer,
    {
        use serde::ser::SerializeStruct;
        let mut len = 0;
        if !self.r#move.is_empty() {
            len += 1;
        }
        if self.kind != 0 {
            len += 1;
        }
        if !self.from.is_empty() {
            len += 1;
        }
        if !self.to.is_empty() {
            len += 1;
        }
        if !self.flips.is_empty() {
            len += 1;
        }
        let mut struct_ser = serializer.serialize_struct("sixfold.v1.FlipMove", len)?;
        if !self.r#move.is_empty() {
            struct_ser.serialize_field("move", &self.r#move)?;
        }
        if self.kind != 0 {
            let v = FlipMoveKind::try_from(self.kind)
                .map_err(|_| serde::ser::Error::custom(format!("Invalid variant {}", self.kind)))?;
            struct_ser.serialize_field("kind", &v)?;
        }
        if !self.from.is_empty() {
            struct_ser.serialize_field("from", &self.from)?;
        }
        if !self.to.is_empty() {
            struct_ser.serialize_field("to", &self.to)?;
        }
        if !self.flips.is_empty() {
            struct_ser.serialize_field("flips", &self.flips)?;
        }
        struct_ser.end()
    }
}
impl<'de> serde::Deserialize<'de> for FlipMove {
    #[allow(deprecated)]
    fn deserialize<D>(deserializer: D) -> std::result::Result<Self, D::Error>
    where
        D: serde::Deserializer<'de>,
    {
        const FIELDS: &[&str] = &[
            "move",
            "kind",
            "from",
            "to",
            "flips",
        ];

        #[allow(clippy::enum_variant_names)]
        enum GeneratedField {
            Move,
            Kind,
            From,
            To,
            Flips,
        }
        impl<'de> serde::Deserialize<'de> for GeneratedField {
            fn deserialize<D>(deserializer: D) -> std::result::Result<GeneratedField, D::Error>
            where
                D: serde::Deserializer<'de>,
            {
                struct GeneratedVisitor;

                impl serde::de::Visitor<'_> for GeneratedVisitor {
                    type Value = GeneratedField;

                    fn expecting(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                        write!(formatter, "expected one of: {:?}", &FIELDS)
                    }

                    #[allow(unused_variables)]
                    fn visit_str<E>(self, value: &str) -> std::result::Result<GeneratedField, E>
                    where
                        E: serde::de::Error,
                    {
                        match value {
                            "move" => Ok(GeneratedField::Move),
                            "kind" => Ok(GeneratedField::Kind),
                            "from" => Ok(GeneratedField::From),
                            "to" => Ok(GeneratedField::To),
                            "flips" => Ok(GeneratedField::Flips),
                            _ => Err(serde::de::Error::unknown_field(value, FIELDS)),
                        }
                    }
                }
                deserializer.deserialize_identifier(GeneratedVisitor)
            }
        }
        struct GeneratedVisitor;
        impl<'de> serde::de::Visitor<'de> for GeneratedVisitor {
            type Value = FlipMove;

            fn expecting(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                formatter.write_str("struct sixfold.v1.FlipMove")
            }

            fn visit_map<V>(self, mut map_: V) -> std::result::Result<FlipMove, V::Error>
                where
                    V: serde::de::MapAccess<'de>,
            {
                let mut r#move__ = None;
                let mut kind__ = None;
                let mut from__ = None;
                let mut to__ = None;
                let mut flips__ = None;
                while let Some(k) = map_.next_key()? {
                    match k {
                        GeneratedField::Move => {
                            if r#move__.is_some() {
                                return Err(serde::de::Error::duplicate_field("move"));
                            }
                            r#move__ = Some(crate::json::Field(&mut map_).or_default()?);
                        }
                        GeneratedField::Kind => {
                            if kind__.is_some() {
                                return Err(serde::de::Error::duplicate_field("kind"));
                            }
                            kind__ = Some(crate::json::Field(&mut map_).or_default::<FlipMoveKind>()? as i32);
                        }
                        GeneratedField::From => {
                            if from__.is_some() {
                                return Err(serde::de::Error::duplicate_field("from"));
                            }
                            from__ = Some(crate::json::Field(&mut map_).or_default()?);
                        }
                        GeneratedField::To => {
                            if to__.is_some() {
                                return Err(serde::de::Error::duplicate_field("to"));
                            }
                            to__ = Some(crate::json::Field(&mut map_).or_default()?);
                        }
                        GeneratedField::Flips => {
                            if flips__.is_some() {
                                return Err(serde::de::Error::duplicate_field("flips"));
                            }
                            flips__ = Some(crate::json::Field(&mut map_).or_default()?);
                        }
                    }
                }
                Ok(FlipMove {
                    r#move: r#move__.unwrap_or_default(),
                    kind: kind__.unwrap_or_default(),
                    from: from__.unwrap_or_default(),
                    to: to__.unwrap_or_default(),
                    flips: flips__.unwrap_or_default(),
                })
            }
        }
        deserializer.deserialize_struct("sixfold.v1.FlipMove", FIELDS, GeneratedVisitor)
    }
}
impl serde::Serialize for FlipMoveKind {
    #[allow(deprecated)]
    fn serialize<S>(&self, serializer: S) -> std::result::Result<S::Ok, S::Error>
    where
        S: serde::Serializer,
    {
        let variant = match self {
            Self::Unspecified => "FLIP_MOVE_KIND_UNSPECIFIED",
            Self::Clone => "FLIP_MOVE_KIND_CLONE",
            Self::Jump => "FLIP_MOVE_KIND_JUMP",
            Self::Pass => "FLIP_MOVE_KIND_PASS",
        };
        serializer.serialize_str(variant)
    }
}
impl<'de> serde::Deserialize<'de> for FlipMoveKind {
    #[allow(deprecated)]
    fn deserialize<D>(deserializer: D) -> std::result::Result<Self, D::Error>
    where
        D: serde::Deserializer<'de>,
    {
        const FIELDS: &[&str] = &[
            "FLIP_MOVE_KIND_UNSPECIFIED",
            "FLIP_MOVE_KIND_CLONE",
            "FLIP_MOVE_KIND_JUMP",
            "FLIP_MOVE_KIND_PASS",
        ];

        struct GeneratedVisitor;

        impl serde::de::Visitor<'_> for GeneratedVisitor {
            type Value = FlipMoveKind;

            fn expecting(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                write!(formatter, "expected one of: {:?}", &FIELDS)
            }

            fn visit_i64<E>(self, v: i64) -> std::result::Result<Self::Value, E>
            where
                E: serde::de::Error,
            {
                i32::try_from(v)
                    .ok()
                    .and_then(|x| x.try_into().ok())
                    .ok_or_else(|| {
                        serde::de::Error::invalid_value(serde::de::Unexpected::Signed(v), &self)
                    })
            }

            fn visit_u64<E>(self, v: u64) -> std::result::Result<Self::Value, E>
            where
                E: serde::de::Error,
            {
                i32::try_from(v)
                    .ok()
                    .and_then(|x| x.try_into().ok())
                    .ok_or_else(|| {
                        serde::de::Error::invalid_value(serde::de::Unexpected::Unsigned(v), &self)
                    })
            }

            fn visit_str<E>(self, value: &str) -> std::result::Result<Self::Value, E>
            where
                E: serde::de::Error,
            {
                match value {
                    "FLIP_MOVE_KIND_UNSPECIFIED" => Ok(FlipMoveKind::Unspecified),
                    "FLIP_MOVE_KIND_CLONE" => Ok(FlipMoveKind::Clone),
                    "FLIP_MOVE_KIND_JUMP" => Ok(FlipMoveKind::Jump),
                    "FLIP_MOVE_KIND_PASS" => Ok(FlipMoveKind::Pass),
                    _ => Err(serde::de::Error::unknown_variant(value, FIELDS)),
                }
            }
        }
        deserializer.deserialize_any(GeneratedVisitor)
    }
}
impl serde::Serialize for Game {
    #[allow(deprecated)]
    fn serialize<S>(&self, serializer: S) -> std::result::Result<S::Ok, S::Error>
    where
        S: serde::Serializer,
    {
        use serde::ser::SerializeStruct;
        let mut len = 0;
        if !self.name.is_empty() {
            len += 1;
        }
        if !self.title.is_empty() {
            len += 1;
        }
        if self.family != 0 {
            len += 1;
        }
        if self.geometry != 0 {
            len += 1;
        }
        if self.first.is_some() {
            len += 1;
        }
        if self.second.is_some() {
            len += 1;
        }
        if !self.start.is_empty() {
            len += 1;
        }
        if !self.sizes.is_empty() {
            len += 1;
        }
        if self.default_size != 0 {
            len += 1;
        }
        if !self.penalties.is_empty() {
            len += 1;
        }
        if self.default_penalty != 0 {
            len += 1;
        }
        if !self.layouts.is_empty() {
            len += 1;
        }
        if !self.default_layout.is_empty() {
            len += 1;
        }
        if !self.blocked_options.is_empty() {
            len += 1;
        }
        if !self.default_blocked.is_empty() {
            len += 1;
        }
        if !self.balance_options.is_empty() {
            len += 1;
        }
        if !self.default_balance.is_empty() {
            len += 1;
        }
        if self.default_nodes != 0 {
            len += 1;
        }
        let mut struct_ser = serializer.serialize_struct("sixfold.v1.Game", len)?;
        if !self.name.is_empty() {
            struct_ser.serialize_field("name", &self.name)?;
        }
        if !self.title.is_empty() {
            struct_ser.serialize_field("title", &self.title)?;
        }
        if self.family != 0 {
            let v = Family::try_from(self.family)
                .map_err(|_| serde::ser::Error::custom(format!("Invalid variant {}", self.family)))?;
            struct_ser.serialize_field("family", &v)?;
        }
        if self.geometry != 0 {
            let v = Geometry::try_from(self.geometry)
                .map_err(|_| serde::ser::Error::custom(format!("Invalid variant {}", self.geometry)))?;
            struct_ser.serialize_field("geometry", &v)?;
        }
        if let Some(v) = self.first.as_ref() {
            struct_ser.serialize_field("first", v)?;
        }
        if let Some(v) = self.second.as_ref() {
            struct_ser.serialize_field("second", v)?;
        }
        if !self.start.is_empty() {
            struct_ser.serialize_field("start", &self.start)?;
        }
        if !self.sizes.is_empty() {
            struct_ser.serialize_field("sizes", &self.sizes)?;
        }
        if self.default_size != 0 {
            struct_ser.serialize_field("defaultSize", &self.default_size)?;
        }
        if !self.penalties.is_empty() {
            struct_ser.serialize_field("penalties", &self.penalties)?;
        }
        if self.default_penalty != 0 {
            struct_ser.serialize_field("defaultPenalty", &self.default_penalty)?;
        }
        if !self.layouts.is_empty() {
            struct_ser.serialize_field("layouts", &self.layouts)?;
        }
        if !self.default_layout.is_empty() {
            struct_ser.serialize_field("defaultLayout", &self.default_layout)?;
        }
        if !self.blocked_options.is_empty() {
            struct_ser.serialize_field("blockedOptions", &self.blocked_options)?;
        }
        if !self.default_blocked.is_empty() {
            struct_ser.serialize_field("defaultBlocked", &self.default_blocked)?;
        }
        if !self.balance_options.is_empty() {
            struct_ser.serialize_field("balanceOptions", &self.balance_options)?;
        }
        if !self.default_balance.is_empty() {
            struct_ser.serialize_field("defaultBalance", &self.default_balance)?;
        }
        if self.default_nodes != 0 {
            #[allow(clippy::needless_borrow)]
            #[allow(clippy::needless_borrows_for_generic_args)]
            struct_ser.serialize_field("defaultNodes", ToString::to_string(&self.default_nodes).as_str())?;
        }
        struct_ser.end()
    }
}
impl<'de> serde::Deserialize<'de> for Game {
    #[allow(deprecated)]
    fn deserialize<D>(deserializer: D) -> std::result::Result<Self, D::Error>
    where
        D: serde::Deserializer<'de>,
    {
        const FIELDS: &[&str] = &[
            "name",
            "title",
            "family",
            "geometry",
            "first",
            "second",
            "start",
            "sizes",
            "default_size",
            "defaultSize",
            "penalties",
            "default_penalty",
            "defaultPenalty",
            "layouts",
            "default_layout",
            "defaultLayout",
            "blocked_options",
            "blockedOptions",
            "default_blocked",
            "defaultBlocked",
            "balance_options",
            "balanceOptions",
            "default_balance",
            "defaultBalance",
            "default_nodes",
            "defaultNodes",
        ];

        #[allow(clippy::enum_variant_names)]
        enum GeneratedField {
            Name,
            Title,
            Family,
            Geometry,
            First,
            Second,
            Start,
            Sizes,
            DefaultSize,
            Penalties,
            DefaultPenalty,
            Layouts,
            DefaultLayout,
            BlockedOptions,
            DefaultBlocked,
            BalanceOptions,
            DefaultBalance,
            DefaultNodes,
        }
        impl<'de> serde::Deserialize<'de> for GeneratedField {
            fn deserialize<D>(deserializer: D) -> std::result::Result<GeneratedField, D::Error>
            where
                D: serde::Deserializer<'de>,
            {
                struct GeneratedVisitor;

                impl serde::de::Visitor<'_> for GeneratedVisitor {
                    type Value = GeneratedField;

                    fn expecting(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                        write!(formatter, "expected one of: {:?}", &FIELDS)
                    }

                    #[allow(unused_variables)]
                    fn visit_str<E>(self, value: &str) -> std::result::Result<GeneratedField, E>
                    where
                        E: serde::de::Error,
                    {
                        match value {
                            "name" => Ok(GeneratedField::Name),
                            "title" => Ok(GeneratedField::Title),
                            "family" => Ok(GeneratedField::Family),
                            "geometry" => Ok(GeneratedField::Geometry),
                            "first" => Ok(GeneratedField::First),
                            "second" => Ok(GeneratedField::Second),
                            "start" => Ok(GeneratedField::Start),
                            "sizes" => Ok(GeneratedField::Sizes),
                            "defaultSize" | "default_size" => Ok(GeneratedField::DefaultSize),
                            "penalties" => Ok(GeneratedField::Penalties),
                            "defaultPenalty" | "default_penalty" => Ok(GeneratedField::DefaultPenalty),
                            "layouts" => Ok(GeneratedField::Layouts),
                            "defaultLayout" | "default_layout" => Ok(GeneratedField::DefaultLayout),
                            "blockedOptions" | "blocked_options" => Ok(GeneratedField::BlockedOptions),
                            "defaultBlocked" | "default_blocked" => Ok(GeneratedField::DefaultBlocked),
                            "balanceOptions" | "balance_options" => Ok(GeneratedField::BalanceOptions),
                            "defaultBalance" | "default_balance" => Ok(GeneratedField::DefaultBalance),
                            "defaultNodes" | "default_nodes" => Ok(GeneratedField::DefaultNodes),
                            _ => Err(serde::de::Error::unknown_field(value, FIELDS)),
                        }
                    }
                }
                deserializer.deserialize_identifier(GeneratedVisitor)
            }
        }
        struct GeneratedVisitor;
        impl<'de> serde::de::Visitor<'de> for GeneratedVisitor {
            type Value = Game;

            fn expecting(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                formatter.write_str("struct sixfold.v1.Game")
            }

            fn visit_map<V>(self, mut map_: V) -> std::result::Result<Game, V::Error>
                where
                    V: serde::de::MapAccess<'de>,
            {
                let mut name__ = None;
                let mut title__ = None;
                let mut family__ = None;
                let mut geometry__ = None;
                let mut first__ = None;
                let mut second__ = None;
                let mut start__ = None;
                let mut sizes__ = None;
                let mut default_size__ = None;
                let mut penalties__ = None;
                let mut default_penalty__ = None;
                let mut layouts__ = None;
                let mut default_layout__ = None;
                let mut blocked_options__ = None;
                let mut default_blocked__ = None;
                let mut balance_options__ = None;
                let mut default_balance__ = None;
                let mut default_nodes__ = None;
                while let Some(k) = map_.next_key()? {
                    match k {
                        GeneratedField::Name => {
                            if name__.is_some() {
                                return Err(serde::de::Error::duplicate_field("name"));
                            }
                            name__ = Some(crate::json::Field(&mut map_).or_default()?);
                        }
                        GeneratedField::Title => {
                            if title__.is_some() {
                                return Err(serde::de::Error::duplicate_field("title"));
                            }
                            title__ = Some(crate::json::Field(&mut map_).or_default()?);
                        }
                        GeneratedField::Family => {
                            if family__.is_some() {
                                return Err(serde::de::Error::duplicate_field("family"));
                            }
                            family__ = Some(crate::json::Field(&mut map_).or_default::<Family>()? as i32);
                        }
                        GeneratedField::Geometry => {
                            if geometry__.is_some() {
                                return Err(serde::de::Error::duplicate_field("geometry"));
                            }
                            geometry__ = Some(crate::json::Field(&mut map_).or_default::<Geometry>()? as i32);
                        }
                        GeneratedField::First => {
                            if first__.is_some() {
                                return Err(serde::de::Error::duplicate_field("first"));
                            }
                            first__ = crate::json::Field(&mut map_).or_default()?;
                        }
                        GeneratedField::Second => {
                            if second__.is_some() {
                                return Err(serde::de::Error::duplicate_field("second"));
                            }
                            second__ = crate::json::Field(&mut map_).or_default()?;
                        }
                        GeneratedField::Start => {
                            if start__.is_some() {
                                return Err(serde::de::Error::duplicate_field("start"));
                            }
                            start__ = Some(crate::json::Field(&mut map_).or_default()?);
                        }
                        GeneratedField::Sizes => {
                            if sizes__.is_some() {
                                return Err(serde::de::Error::duplicate_field("sizes"));
                            }
                            sizes__ = 
                                Some(crate::json::Field(&mut map_).or_default::<Vec<crate::json::Number<_>>>()?
                                    .into_iter().map(|x| x.0).collect())
                            ;
                        }
                        GeneratedField::DefaultSize => {
                            if default_size__.is_some() {
                                return Err(serde::de::Error::duplicate_field("defaultSize"));
                            }
                            default_size__ = 
                                Some(crate::json::Field(&mut map_).or_default::<crate::json::Number<_>>()?.0)
                            ;
                        }
                        GeneratedField::Penalties => {
                            if penalties__.is_some() {
                                return Err(serde::de::Error::duplicate_field("penalties"));
                            }
                            penalties__ = 
                                Some(crate::json::Field(&mut map_).or_default::<Vec<crate::json::Number<_>>>()?
                                    .into_iter().map(|x| x.0).collect())
                            ;
                        }
                        GeneratedField::DefaultPenalty => {
                            if default_penalty__.is_some() {
                                return Err(serde::de::Error::duplicate_field("defaultPenalty"));
                            }
                            default_penalty__ = 
                                Some(crate::json::Field(&mut map_).or_default::<crate::json::Number<_>>()?.0)
                            ;
                        }
                        GeneratedField::Layouts => {
                            if layouts__.is_some() {
                                return Err(serde::de::Error::duplicate_field("layouts"));
                            }
                            layouts__ = Some(crate::json::Field(&mut map_).or_default()?);
                        }
                        GeneratedField::DefaultLayout => {
                            if default_layout__.is_some() {
                                return Err(serde::de::Error::duplicate_field("defaultLayout"));
                            }
                            default_layout__ = Some(crate::json::Field(&mut map_).or_default()?);
                        }
                        GeneratedField::BlockedOptions => {
                            if blocked_options__.is_some() {
                                return Err(serde::de::Error::duplicate_field("blockedOptions"));
                            }
                            blocked_options__ = Some(crate::json::Field(&mut map_).or_default()?);
                        }
                        GeneratedField::DefaultBlocked => {
                            if default_blocked__.is_some() {
                                return Err(serde::de::Error::duplicate_field("defaultBlocked"));
                            }
                            default_blocked__ = Some(crate::json::Field(&mut map_).or_default()?);
                        }
                        GeneratedField::BalanceOptions => {
                            if balance_options__.is_some() {
                                return Err(serde::de::Error::duplicate_field("balanceOptions"));
                            }
                            balance_options__ = Some(crate::json::Field(&mut map_).or_default()?);
                        }
                        GeneratedField::DefaultBalance => {
                            if default_balance__.is_some() {
                                return Err(serde::de::Error::duplicate_field("defaultBalance"));
                            }
                            default_balance__ = Some(crate::json::Field(&mut map_).or_default()?);
                        }
                        GeneratedField::DefaultNodes => {
                            if default_nodes__.is_some() {
                                return Err(serde::de::Error::duplicate_field("defaultNodes"));
                            }
                            default_nodes__ = 
                                Some(crate::json::Field(&mut map_).or_default::<crate::json::Number<_>>()?.0)
                            ;
                        }
                    }
                }
                Ok(Game {
                    name: name__.unwrap_or_default(),
                    title: title__.unwrap_or_default(),
                    family: family__.unwrap_or_default(),
                    geometry: geometry__.unwrap_or_default(),
                    first: first__,
                    second: second__,
                    start: start__.unwrap_or_default(),
                    sizes: sizes__.unwrap_or_default(),
                    default_size: default_size__.unwrap_or_default(),
                    penalties: penalties__.unwrap_or_default(),
                    default_penalty: default_penalty__.unwrap_or_default(),
                    layouts: layouts__.unwrap_or_default(),
                    default_layout: default_layout__.unwrap_or_default(),
                    blocked_options: blocked_options__.unwrap_or_default(),
                    default_blocked: default_blocked__.unwrap_or_default(),
                    balance_options: balance_options__.unwrap_or_default(),
                    default_balance: default_balance__.unwrap_or_default(),
                    default_nodes: default_nodes__.unwrap_or_default(),
                })
            }
        }
        deserializer.deserialize_struct("sixfold.v1.Game", FIELDS, GeneratedVisitor)
    }
}
impl serde::Serialize for Geometry {
    #[allow(deprecated)]
    fn serialize<S>(&self, serializer: S) -> std::result::Result<S::Ok, S::Error>
    where
        S: serde::Serializer,
    {
        let variant = match self {
            Self::Unspecified => "GEOMETRY_UNSPECIFIED",
            Self::Hex => "GEOMETRY_HEX",
            Self::Square => "GEOMETRY_SQUARE",
        };
        serializer.serialize_str(variant)
    }
}
impl<'de> serde::Deserialize<'de> for Geometry {
    #[allow(deprecated)]
    fn deserialize<D>(deserializer: D) -> std::result::Result<Self, D::Error>
    where
        D: serde::Deserializer<'de>,
    {
        const FIELDS: &[&str] = &[
            "GEOMETRY_UNSPECIFIED",
            "GEOMETRY_HEX",
            "GEOMETRY_SQUARE",
        ];

        struct GeneratedVisitor;

        impl serde::de::Visitor<'_> for GeneratedVisitor {
            type Value = Geometry;

            fn expecting(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                write!(formatter, "expected one of: {:?}", &FIELDS)
            }

            fn visit_i64<E>(self, v: i64) -> std::result::Result<Self::Value, E>
            where
                E: serde::de::Error,
            {
                i32::try_from(v)
                    .ok()
                    .and_then(|x| x.try_into().ok())
                    .ok_or_else(|| {
                        serde::de::Error::invalid_value(serde::de::Unexpected::Signed(v), &self)
                    })
            }

            fn visit_u64<E>(self, v: u64) -> std::result::Result<Self::Value, E>
            where
                E: serde::de::Error,
            {
                i32::try_from(v)
                    .ok()
                    .and_then(|x| x.try_into().ok())
                    .ok_or_else(|| {
                        serde::de::Error::invalid_value(serde::de::Unexpected::Unsigned(v), &self)
                    })
            }

            fn visit_str<E>(self, value: &str) -> std::result::Result<Self::Value, E>
            where
                E: serde::de::Error,
            {
                match value {
                    "GEOMETRY_UNSPECIFIED" => Ok(Geometry::Unspecified),
                    "GEOMETRY_HEX" => Ok(Geometry::Hex),
                    "GEOMETRY_SQUARE" => Ok(Geometry::Square),
                    _ => Err(serde::de::Error::unknown_variant(value, FIELDS)),
                }
            }
        }
        deserializer.deserialize_any(GeneratedVisitor)
    }
}
impl serde::Serialize for GetJobRequest {
    #[allow(deprecated)]
    fn serialize<S>(&self, serializer: S) -> std::result::Result<S::Ok, S::Error>
    where
        S: serde::Serializer,
    {
        use serde::ser::SerializeStruct;
        let mut len = 0;
        if !self.job.is_empty() {
            len += 1;
        }
        let mut struct_ser = serializer.serialize_struct("sixfold.v1.GetJobRequest", len)?;
        if !self.job.is_empty() {
            struct_ser.serialize_field("job", &self.job)?;
        }
        struct_ser.end()
    }
}
impl<'de> serde::Deserialize<'de> for GetJobRequest {
    #[allow(deprecated)]
    fn deserialize<D>(deserializer: D) -> std::result::Result<Self, D::Error>
    where
        D: serde::Deserializer<'de>,
    {
        const FIELDS: &[&str] = &[
            "job",
        ];

        #[allow(clippy::enum_variant_names)]
        enum GeneratedField {
            Job,
        }
        impl<'de> serde::Deserialize<'de> for GeneratedField {
            fn deserialize<D>(deserializer: D) -> std::result::Result<GeneratedField, D::Error>
            where
                D: serde::Deserializer<'de>,
            {
                struct GeneratedVisitor;

                impl serde::de::Visitor<'_> for GeneratedVisitor {
                    type Value = GeneratedField;

                    fn expecting(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                        write!(formatter, "expected one of: {:?}", &FIELDS)
                    }

                    #[allow(unused_variables)]
                    fn visit_str<E>(self, value: &str) -> std::result::Result<GeneratedField, E>
                    where
                        E: serde::de::Error,
                    {
                        match value {
                            "job" => Ok(GeneratedField::Job),
                            _ => Err(serde::de::Error::unknown_field(value, FIELDS)),
                        }
                    }
                }
                deserializer.deserialize_identifier(GeneratedVisitor)
            }
        }
        struct GeneratedVisitor;
        impl<'de> serde::de::Visitor<'de> for GeneratedVisitor {
            type Value = GetJobRequest;

            fn expecting(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                formatter.write_str("struct sixfold.v1.GetJobRequest")
            }

            fn visit_map<V>(self, mut map_: V) -> std::result::Result<GetJobRequest, V::Error>
                where
                    V: serde::de::MapAccess<'de>,
            {
                let mut job__ = None;
                while let Some(k) = map_.next_key()? {
                    match k {
                        GeneratedField::Job => {
                            if job__.is_some() {
                                return Err(serde::de::Error::duplicate_field("job"));
                            }
                            job__ = Some(crate::json::Field(&mut map_).or_default()?);
                        }
                    }
                }
                Ok(GetJobRequest {
                    job: job__.unwrap_or_default(),
                })
            }
        }
        deserializer.deserialize_struct("sixfold.v1.GetJobRequest", FIELDS, GeneratedVisitor)
    }
}
impl serde::Serialize for GetJobResponse {
    #[allow(deprecated)]
    fn serialize<S>(&self, serializer: S) -> std::result::Result<S::Ok, S::Error>
    where
        S: serde::Serializer,
    {
        use serde::ser::SerializeStruct;
        let mut len = 0;
        if self.job.is_some() {
            len += 1;
        }
        let mut struct_ser = serializer.serialize_struct("sixfold.v1.GetJobResponse", len)?;
        if let Some(v) = self.job.as_ref() {
            struct_ser.serialize_field("job", v)?;
        }
        struct_ser.end()
    }
}
impl<'de> serde::Deserialize<'de> for GetJobResponse {
    #[allow(deprecated)]
    fn deserialize<D>(deserializer: D) -> std::result::Result<Self, D::Error>
    where
        D: serde::Deserializer<'de>,
    {
        const FIELDS: &[&str] = &[
            "job",
        ];

        #[allow(clippy::enum_variant_names)]
        enum GeneratedField {
            Job,
        }
        impl<'de> serde::Deserialize<'de> for GeneratedField {
            fn deserialize<D>(deserializer: D) -> std::result::Result<GeneratedField, D::Error>
            where
                D: serde::Deserializer<'de>,
            {
                struct GeneratedVisitor;

                impl serde::de::Visitor<'_> for GeneratedVisitor {
                    type Value = GeneratedField;

                    fn expecting(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                        write!(formatter, "expected one of: {:?}", &FIELDS)
                    }

                    #[allow(unused_variables)]
                    fn visit_str<E>(self, value: &str) -> std::result::Result<GeneratedField, E>
                    where
                        E: serde::de::Error,
                    {
                        match value {
                            "job" => Ok(GeneratedField::Job),
                            _ => Err(serde::de::Error::unknown_field(value, FIELDS)),
                        }
                    }
                }
                deserializer.deserialize_identifier(GeneratedVisitor)
            }
        }
        struct GeneratedVisitor;
        impl<'de> serde::de::Visitor<'de> for GeneratedVisitor {
            type Value = GetJobResponse;

            fn expecting(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                formatter.write_str("struct sixfold.v1.GetJobResponse")
            }

            fn visit_map<V>(self, mut map_: V) -> std::result::Result<GetJobResponse, V::Error>
                where
                    V: serde::de::MapAccess<'de>,
            {
                let mut job__ = None;
                while let Some(k) = map_.next_key()? {
                    match k {
                        GeneratedField::Job => {
                            if job__.is_some() {
                                return Err(serde::de::Error::duplicate_field("job"));
                            }
                            job__ = crate::json::Field(&mut map_).or_default()?;
                        }
                    }
                }
                Ok(GetJobResponse {
                    job: job__,
                })
            }
        }
        deserializer.deserialize_struct("sixfold.v1.GetJobResponse", FIELDS, GeneratedVisitor)
    }
}
impl serde::Serialize for Group {
    #[allow(deprecated)]
    fn serialize<S>(&self, serializer: S) -> std::result::Result<S::Ok, S::Error>
    where
        S: serde::Serializer,
    {
        use serde::ser::SerializeStruct;
        let mut len = 0;
        if self.side != 0 {
            len += 1;
        }
        if !self.cells.is_empty() {
            len += 1;
        }
        if !self.liberties.is_empty() {
            len += 1;
        }
        if self.live {
            len += 1;
        }
        if self.growth != 0 {
            len += 1;
        }
        let mut struct_ser = serializer.serialize_struct("sixfold.v1.Group", len)?;
        if self.side != 0 {
            let v = Side::try_from(self.side)
                .map_err(|_| serde::ser::Error::custom(format!("Invalid variant {}", self.side)))?;
            struct_ser.serialize_field("side", &v)?;
        }
        if !self.cells.is_empty() {
            struct_ser.serialize_field("cells", &self.cells)?;
        }
        if !self.liberties.is_empty() {
            struct_ser.serialize_field("liberties", &self.liberties)?;
        }
        if self.live {
            struct_ser.serialize_field("live", &self.live)?;
        }
        if self.growth != 0 {
            let v = Growth::try_from(self.growth)
                .map_err(|_| serde::ser::Error::custom(format!("Invalid variant {}", self.growth)))?;
            struct_ser.serialize_field("growth", &v)?;
        }
        struct_ser.end()
    }
}
impl<'de> serde::Deserialize<'de> for Group {
    #[allow(deprecated)]
    fn deserialize<D>(deserializer: D) -> std::result::Result<Self, D::Error>
    where
        D: serde::Deserializer<'de>,
    {
        const FIELDS: &[&str] = &[
            "side",
            "cells",
            "liberties",
            "live",
            "growth",
        ];

        #[allow(clippy::enum_variant_names)]
        enum GeneratedField {
            Side,
            Cells,
            Liberties,
            Live,
            Growth,
        }
        impl<'de> serde::Deserialize<'de> for GeneratedField {
            fn deserialize<D>(deserializer: D) -> std::result::Result<GeneratedField, D::Error>
            where
                D: serde::Deserializer<'de>,
            {
                struct GeneratedVisitor;

                impl serde::de::Visitor<'_> for GeneratedVisitor {
                    type Value = GeneratedField;

                    fn expecting(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                        write!(formatter, "expected one of: {:?}", &FIELDS)
                    }

                    #[allow(unused_variables)]
                    fn visit_str<E>(self, value: &str) -> std::result::Result<GeneratedField, E>
                    where
                        E: serde::de::Error,
                    {
                        match value {
                            "side" => Ok(GeneratedField::Side),
                            "cells" => Ok(GeneratedField::Cells),
                            "liberties" => Ok(GeneratedField::Liberties),
                            "live" => Ok(GeneratedField::Live),
                            "growth" => Ok(GeneratedField::Growth),
                            _ => Err(serde::de::Error::unknown_field(value, FIELDS)),
                        }
                    }
                }
                deserializer.deserialize_identifier(GeneratedVisitor)
            }
        }
        struct GeneratedVisitor;
        impl<'de> serde::de::Visitor<'de> for GeneratedVisitor {
            type Value = Group;

            fn expecting(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                formatter.write_str("struct sixfold.v1.Group")
            }

            fn visit_map<V>(self, mut map_: V) -> std::result::Result<Group, V::Error>
                where
                    V: serde::de::MapAccess<'de>,
            {
                let mut side__ = None;
                let mut cells__ = None;
                let mut liberties__ = None;
                let mut live__ = None;
                let mut growth__ = None;
                while let Some(k) = map_.next_key()? {
                    match k {
                        GeneratedField::Side => {
                            if side__.is_some() {
                                return Err(serde::de::Error::duplicate_field("side"));
                            }
                            side__ = Some(crate::json::Field(&mut map_).or_default::<Side>()? as i32);
                        }
                        GeneratedField::Cells => {
                            if cells__.is_some() {
                                return Err(serde::de::Error::duplicate_field("cells"));
                            }
                            cells__ = Some(crate::json::Field(&mut map_).or_default()?);
                        }
                        GeneratedField::Liberties => {
                            if liberties__.is_some() {
                                return Err(serde::de::Error::duplicate_field("liberties"));
                            }
                            liberties__ = Some(crate::json::Field(&mut map_).or_default()?);
                        }
                        GeneratedField::Live => {
                            if live__.is_some() {
                                return Err(serde::de::Error::duplicate_field("live"));
                            }
                            live__ = Some(crate::json::Field(&mut map_).or_default()?);
                        }
                        GeneratedField::Growth => {
                            if growth__.is_some() {
                                return Err(serde::de::Error::duplicate_field("growth"));
                            }
                            growth__ = Some(crate::json::Field(&mut map_).or_default::<Growth>()? as i32);
                        }
                    }
                }
                Ok(Group {
                    side: side__.unwrap_or_default(),
                    cells: cells__.unwrap_or_default(),
                    liberties: liberties__.unwrap_or_default(),
                    live: live__.unwrap_or_default(),
                    growth: growth__.unwrap_or_default(),
                })
            }
        }
        deserializer.deserialize_struct("sixfold.v1.Group", FIELDS, GeneratedVisitor)
    }
}
impl serde::Serialize for Growth {
    #[allow(deprecated)]
    fn serialize<S>(&self, serializer: S) -> std::result::Result<S::Ok, S::Error>
    where
        S: serde::Serializer,
    {
        let variant = match self {
            Self::Unspecified => "GROWTH_UNSPECIFIED",
            Self::CanGrow => "GROWTH_CAN_GROW",
            Self::Grown => "GROWTH_GROWN",
            Self::ShutOut => "GROWTH_SHUT_OUT",
        };
        serializer.serialize_str(variant)
    }
}
impl<'de> serde::Deserialize<'de> for Growth {
    #[allow(deprecated)]
    fn deserialize<D>(deserializer: D) -> std::result::Result<Self, D::Error>
    where
        D: serde::Deserializer<'de>,
    {
        const FIELDS: &[&str] = &[
            "GROWTH_UNSPECIFIED",
            "GROWTH_CAN_GROW",
            "GROWTH_GROWN",
            "GROWTH_SHUT_OUT",
        ];

        struct GeneratedVisitor;

        impl serde::de::Visitor<'_> for GeneratedVisitor {
            type Value = Growth;

            fn expecting(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                write!(formatter, "expected one of: {:?}", &FIELDS)
            }

            fn visit_i64<E>(self, v: i64) -> std::result::Result<Self::Value, E>
            where
                E: serde::de::Error,
            {
                i32::try_from(v)
                    .ok()
                    .and_then(|x| x.try_into().ok())
                    .ok_or_else(|| {
                        serde::de::Error::invalid_value(serde::de::Unexpected::Signed(v), &self)
                    })
            }

            fn visit_u64<E>(self, v: u64) -> std::result::Result<Self::Value, E>
            where
                E: serde::de::Error,
            {
                i32::try_from(v)
                    .ok()
                    .and_then(|x| x.try_into().ok())
                    .ok_or_else(|| {
                        serde::de::Error::invalid_value(serde::de::Unexpected::Unsigned(v), &self)
                    })
            }

            fn visit_str<E>(self, value: &str) -> std::result::Result<Self::Value, E>
            where
                E: serde::de::Error,
            {
                match value {
                    "GROWTH_UNSPECIFIED" => Ok(Growth::Unspecified),
                    "GROWTH_CAN_GROW" => Ok(Growth::CanGrow),
                    "GROWTH_GROWN" => Ok(Growth::Grown),
                    "GROWTH_SHUT_OUT" => Ok(Growth::ShutOut),
                    _ => Err(serde::de::Error::unknown_variant(value, FIELDS)),
                }
            }
        }
        deserializer.deserialize_any(GeneratedVisitor)
    }
}
impl serde::Serialize for Idea {
    #[allow(deprecated)]
    fn serialize<S>(&self, serializer: S) -> std::result::Result<S::Ok, S::Error>
    where
        S: serde::Serializer,
    {
        use serde::ser::SerializeStruct;
        let mut len = 0;
        if self.kind != 0 {
            len += 1;
        }
        if !self.cells.is_empty() {
            len += 1;
        }
        if self.count != 0 {
            len += 1;
        }
        let mut struct_ser = serializer.serialize_struct("sixfold.v1.Idea", len)?;
        if self.kind != 0 {
            let v = IdeaKind::try_from(self.kind)
                .map_err(|_| serde::ser::Error::custom(format!("Invalid variant {}", self.kind)))?;
            struct_ser.serialize_field("kind", &v)?;
        }
        if !self.cells.is_empty() {
            struct_ser.serialize_field("cells", &self.cells)?;
        }
        if self.count != 0 {
            struct_ser.serialize_field("count", &self.count)?;
        }
        struct_ser.end()
    }
}
impl<'de> serde::Deserialize<'de> for Idea {
    #[allow(deprecated)]
    fn deserialize<D>(deserializer: D) -> std::result::Result<Self, D::Error>
    where
        D: serde::Deserializer<'de>,
    {
        const FIELDS: &[&str] = &[
            "kind",
            "cells",
            "count",
        ];

        #[allow(clippy::enum_variant_names)]
        enum GeneratedField {
            Kind,
            Cells,
            Count,
        }
        impl<'de> serde::Deserialize<'de> for GeneratedField {
            fn deserialize<D>(deserializer: D) -> std::result::Result<GeneratedField, D::Error>
            where
                D: serde::Deserializer<'de>,
            {
                struct GeneratedVisitor;

                impl serde::de::Visitor<'_> for GeneratedVisitor {
                    type Value = GeneratedField;

                    fn expecting(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                        write!(formatter, "expected one of: {:?}", &FIELDS)
                    }

                    #[allow(unused_variables)]
                    fn visit_str<E>(self, value: &str) -> std::result::Result<GeneratedField, E>
                    where
                        E: serde::de::Error,
                    {
                        match value {
                            "kind" => Ok(GeneratedField::Kind),
                            "cells" => Ok(GeneratedField::Cells),
                            "count" => Ok(GeneratedField::Count),
                            _ => Err(serde::de::Error::unknown_field(value, FIELDS)),
                        }
                    }
                }
                deserializer.deserialize_identifier(GeneratedVisitor)
            }
        }
        struct GeneratedVisitor;
        impl<'de> serde::de::Visitor<'de> for GeneratedVisitor {
            type Value = Idea;

            fn expecting(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                formatter.write_str("struct sixfold.v1.Idea")
            }

            fn visit_map<V>(self, mut map_: V) -> std::result::Result<Idea, V::Error>
                where
                    V: serde::de::MapAccess<'de>,
            {
                let mut kind__ = None;
                let mut cells__ = None;
                let mut count__ = None;
                while let Some(k) = map_.next_key()? {
                    match k {
                        GeneratedField::Kind => {
                            if kind__.is_some() {
                                return Err(serde::de::Error::duplicate_field("kind"));
                            }
                            kind__ = Some(crate::json::Field(&mut map_).or_default::<IdeaKind>()? as i32);
                        }
                        GeneratedField::Cells => {
                            if cells__.is_some() {
                                return Err(serde::de::Error::duplicate_field("cells"));
                            }
                            cells__ = Some(crate::json::Field(&mut map_).or_default()?);
                        }
                        GeneratedField::Count => {
                            if count__.is_some() {
                                return Err(serde::de::Error::duplicate_field("count"));
                            }
                            count__ = 
                                Some(crate::json::Field(&mut map_).or_default::<crate::json::Number<_>>()?.0)
                            ;
                        }
                    }
                }
                Ok(Idea {
                    kind: kind__.unwrap_or_default(),
                    cells: cells__.unwrap_or_default(),
                    count: count__.unwrap_or_default(),
                })
            }
        }
        deserializer.deserialize_struct("sixfold.v1.Idea", FIELDS, GeneratedVisitor)
    }
}
impl serde::Serialize for IdeaKind {
    #[allow(deprecated)]
    fn serialize<S>(&self, serializer: S) -> std::result::Result<S::Ok, S::Error>
    where
        S: serde::Serializer,
    {
        let variant = match self {
            Self::Unspecified => "IDEA_KIND_UNSPECIFIED",
            Self::JoinsTooEarly => "IDEA_KIND_JOINS_TOO_EARLY",
            Self::AllowsCut => "IDEA_KIND_ALLOWS_CUT",
            Self::MissesInvasion => "IDEA_KIND_MISSES_INVASION",
            Self::LetsGroupDie => "IDEA_KIND_LETS_GROUP_DIE",
            Self::WastesGrowth => "IDEA_KIND_WASTES_GROWTH",
            Self::MissesBalanceTurn => "IDEA_KIND_MISSES_BALANCE_TURN",
            Self::LeavesCell => "IDEA_KIND_LEAVES_CELL",
            Self::JumpsOutOfWall => "IDEA_KIND_JUMPS_OUT_OF_WALL",
            Self::GivesUpSafeStones => "IDEA_KIND_GIVES_UP_SAFE_STONES",
        };
        serializer.serialize_str(variant)
    }
}
impl<'de> serde::Deserialize<'de> for IdeaKind {
    #[allow(deprecated)]
    fn deserialize<D>(deserializer: D) -> std::result::Result<Self, D::Error>
    where
        D: serde::Deserializer<'de>,
    {
        const FIELDS: &[&str] = &[
            "IDEA_KIND_UNSPECIFIED",
            "IDEA_KIND_JOINS_TOO_EARLY",
            "IDEA_KIND_ALLOWS_CUT",
            "IDEA_KIND_MISSES_INVASION",
            "IDEA_KIND_LETS_GROUP_DIE",
            "IDEA_KIND_WASTES_GROWTH",
            "IDEA_KIND_MISSES_BALANCE_TURN",
            "IDEA_KIND_LEAVES_CELL",
            "IDEA_KIND_JUMPS_OUT_OF_WALL",
            "IDEA_KIND_GIVES_UP_SAFE_STONES",
        ];

        struct GeneratedVisitor;

        impl serde::de::Visitor<'_> for GeneratedVisitor {
            type Value = IdeaKind;

            fn expecting(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                write!(formatter, "expected one of: {:?}", &FIELDS)
            }

            fn visit_i64<E>(self, v: i64) -> std::result::Result<Self::Value, E>
            where
                E: serde::de::Error,
            {
                i32::try_from(v)
                    .ok()
                    .and_then(|x| x.try_into().ok())
                    .ok_or_else(|| {
                        serde::de::Error::invalid_value(serde::de::Unexpected::Signed(v), &self)
                    })
            }

            fn visit_u64<E>(self, v: u64) -> std::result::Result<Self::Value, E>
            where
                E: serde::de::Error,
            {
                i32::try_from(v)
                    .ok()
                    .and_then(|x| x.try_into().ok())
                    .ok_or_else(|| {
                        serde::de::Error::invalid_value(serde::de::Unexpected::Unsigned(v), &self)
                    })
            }

            fn visit_str<E>(self, value: &str) -> std::result::Result<Self::Value, E>
            where
                E: serde::de::Error,
            {
                match value {
                    "IDEA_KIND_UNSPECIFIED" => Ok(IdeaKind::Unspecified),
                    "IDEA_KIND_JOINS_TOO_EARLY" => Ok(IdeaKind::JoinsTooEarly),
                    "IDEA_KIND_ALLOWS_CUT" => Ok(IdeaKind::AllowsCut),
                    "IDEA_KIND_MISSES_INVASION" => Ok(IdeaKind::MissesInvasion),
                    "IDEA_KIND_LETS_GROUP_DIE" => Ok(IdeaKind::LetsGroupDie),
                    "IDEA_KIND_WASTES_GROWTH" => Ok(IdeaKind::WastesGrowth),
                    "IDEA_KIND_MISSES_BALANCE_TURN" => Ok(IdeaKind::MissesBalanceTurn),
                    "IDEA_KIND_LEAVES_CELL" => Ok(IdeaKind::LeavesCell),
                    "IDEA_KIND_JUMPS_OUT_OF_WALL" => Ok(IdeaKind::JumpsOutOfWall),
                    "IDEA_KIND_GIVES_UP_SAFE_STONES" => Ok(IdeaKind::GivesUpSafeStones),
                    _ => Err(serde::de::Error::unknown_variant(value, FIELDS)),
                }
            }
        }
        deserializer.deserialize_any(GeneratedVisitor)
    }
}
impl serde::Serialize for Job {
    #[allow(deprecated)]
    fn serialize<S>(&self, serializer: S) -> std::result::Result<S::Ok, S::Error>
    where
        S: serde::Serializer,
    {
        use serde::ser::SerializeStruct;
        let mut len = 0;
        if !self.id.is_empty() {
            len += 1;
        }
        if !self.name.is_empty() {
            len += 1;
        }
        if self.state != 0 {
            len += 1;
        }
        if !self.problem.is_empty() {
            len += 1;
        }
        if self.item_count != 0 {
            len += 1;
        }
        if self.progress.is_some() {
            len += 1;
        }
        if self.chunk_count != 0 {
            len += 1;
        }
        if self.done_chunk_count != 0 {
            len += 1;
        }
        if !self.engine.is_empty() {
            len += 1;
        }
        if self.create_time.is_some() {
            len += 1;
        }
        if self.expire_time.is_some() {
            len += 1;
        }
        if self.stored_bytes != 0 {
            len += 1;
        }
        if !self.columns.is_empty() {
            len += 1;
        }
        let mut struct_ser = serializer.serialize_struct("sixfold.v1.Job", len)?;
        if !self.id.is_empty() {
            struct_ser.serialize_field("id", &self.id)?;
        }
        if !self.name.is_empty() {
            struct_ser.serialize_field("name", &self.name)?;
        }
        if self.state != 0 {
            let v = JobState::try_from(self.state)
                .map_err(|_| serde::ser::Error::custom(format!("Invalid variant {}", self.state)))?;
            struct_ser.serialize_field("state", &v)?;
        }
        if !self.problem.is_empty() {
            struct_ser.serialize_field("problem", &self.problem)?;
        }
        if self.item_count != 0 {
            struct_ser.serialize_field("itemCount", &self.item_count)?;
        }
        if let Some(v) = self.progress.as_ref() {
            struct_ser.serialize_field("progress", v)?;
        }
        if self.chunk_count != 0 {
            struct_ser.serialize_field("chunkCount", &self.chunk_count)?;
        }
        if self.done_chunk_count != 0 {
            struct_ser.serialize_field("doneChunkCount", &self.done_chunk_count)?;
        }
        if !self.engine.is_empty() {
            struct_ser.serialize_field("engine", &self.engine)?;
        }
        if let Some(v) = self.create_time.as_ref() {
            struct_ser.serialize_field("createTime", v)?;
        }
        if let Some(v) = self.expire_time.as_ref() {
            struct_ser.serialize_field("expireTime", v)?;
        }
        if self.stored_bytes != 0 {
            #[allow(clippy::needless_borrow)]
            #[allow(clippy::needless_borrows_for_generic_args)]
            struct_ser.serialize_field("storedBytes", ToString::to_string(&self.stored_bytes).as_str())?;
        }
        if !self.columns.is_empty() {
            struct_ser.serialize_field("columns", &self.columns)?;
        }
        struct_ser.end()
    }
}
impl<'de> serde::Deserialize<'de> for Job {
    #[allow(deprecated)]
    fn deserialize<D>(deserializer: D) -> std::result::Result<Self, D::Error>
    where
        D: serde::Deserializer<'de>,
    {
        const FIELDS: &[&str] = &[
            "id",
            "name",
            "state",
            "problem",
            "item_count",
            "itemCount",
            "progress",
            "chunk_count",
            "chunkCount",
            "done_chunk_count",
            "doneChunkCount",
            "engine",
            "create_time",
            "createTime",
            "expire_time",
            "expireTime",
            "stored_bytes",
            "storedBytes",
            "columns",
        ];

        #[allow(clippy::enum_variant_names)]
        enum GeneratedField {
            Id,
            Name,
            State,
            Problem,
            ItemCount,
            Progress,
            ChunkCount,
            DoneChunkCount,
            Engine,
            CreateTime,
            ExpireTime,
            StoredBytes,
            Columns,
        }
        impl<'de> serde::Deserialize<'de> for GeneratedField {
            fn deserialize<D>(deserializer: D) -> std::result::Result<GeneratedField, D::Error>
            where
                D: serde::Deserializer<'de>,
            {
                struct GeneratedVisitor;

                impl serde::de::Visitor<'_> for GeneratedVisitor {
                    type Value = GeneratedField;

                    fn expecting(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                        write!(formatter, "expected one of: {:?}", &FIELDS)
                    }

                    #[allow(unused_variables)]
                    fn visit_str<E>(self, value: &str) -> std::result::Result<GeneratedField, E>
                    where
                        E: serde::de::Error,
                    {
                        match value {
                            "id" => Ok(GeneratedField::Id),
                            "name" => Ok(GeneratedField::Name),
                            "state" => Ok(GeneratedField::State),
                            "problem" => Ok(GeneratedField::Problem),
                            "itemCount" | "item_count" => Ok(GeneratedField::ItemCount),
                            "progress" => Ok(GeneratedField::Progress),
                            "chunkCount" | "chunk_count" => Ok(GeneratedField::ChunkCount),
                            "doneChunkCount" | "done_chunk_count" => Ok(GeneratedField::DoneChunkCount),
                            "engine" => Ok(GeneratedField::Engine),
                            "createTime" | "create_time" => Ok(GeneratedField::CreateTime),
                            "expireTime" | "expire_time" => Ok(GeneratedField::ExpireTime),
                            "storedBytes" | "stored_bytes" => Ok(GeneratedField::StoredBytes),
                            "columns" => Ok(GeneratedField::Columns),
                            _ => Err(serde::de::Error::unknown_field(value, FIELDS)),
                        }
                    }
                }
                deserializer.deserialize_identifier(GeneratedVisitor)
            }
        }
        struct GeneratedVisitor;
        impl<'de> serde::de::Visitor<'de> for GeneratedVisitor {
            type Value = Job;

            fn expecting(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                formatter.write_str("struct sixfold.v1.Job")
            }

            fn visit_map<V>(self, mut map_: V) -> std::result::Result<Job, V::Error>
                where
                    V: serde::de::MapAccess<'de>,
            {
                let mut id__ = None;
                let mut name__ = None;
                let mut state__ = None;
                let mut problem__ = None;
                let mut item_count__ = None;
                let mut progress__ = None;
                let mut chunk_count__ = None;
                let mut done_chunk_count__ = None;
                let mut engine__ = None;
                let mut create_time__ = None;
                let mut expire_time__ = None;
                let mut stored_bytes__ = None;
                let mut columns__ = None;
                while let Some(k) = map_.next_key()? {
                    match k {
                        GeneratedField::Id => {
                            if id__.is_some() {
                                return Err(serde::de::Error::duplicate_field("id"));
                            }
                            id__ = Some(crate::json::Field(&mut map_).or_default()?);
                        }
                        GeneratedField::Name => {
                            if name__.is_some() {
                                return Err(serde::de::Error::duplicate_field("name"));
                            }
                            name__ = Some(crate::json::Field(&mut map_).or_default()?);
                        }
                        GeneratedField::State => {
                            if state__.is_some() {
                                return Err(serde::de::Error::duplicate_field("state"));
                            }
                            state__ = Some(crate::json::Field(&mut map_).or_default::<JobState>()? as i32);
                        }
                        GeneratedField::Problem => {
                            if problem__.is_some() {
                                return Err(serde::de::Error::duplicate_field("problem"));
                            }
                            problem__ = Some(crate::json::Field(&mut map_).or_default()?);
                        }
                        GeneratedField::ItemCount => {
                            if item_count__.is_some() {
                                return Err(serde::de::Error::duplicate_field("itemCount"));
                            }
                            item_count__ = 
                                Some(crate::json::Field(&mut map_).or_default::<crate::json::Number<_>>()?.0)
                            ;
                        }
                        GeneratedField::Progress => {
                            if progress__.is_some() {
                                return Err(serde::de::Error::duplicate_field("progress"));
                            }
                            progress__ = 
                                crate::json::Field(&mut map_).or_default::<::std::option::Option<crate::json::Number<_>>>()?.map(|x| x.0)
                            ;
                        }
                        GeneratedField::ChunkCount => {
                            if chunk_count__.is_some() {
                                return Err(serde::de::Error::duplicate_field("chunkCount"));
                            }
                            chunk_count__ = 
                                Some(crate::json::Field(&mut map_).or_default::<crate::json::Number<_>>()?.0)
                            ;
                        }
                        GeneratedField::DoneChunkCount => {
                            if done_chunk_count__.is_some() {
                                return Err(serde::de::Error::duplicate_field("doneChunkCount"));
                            }
                            done_chunk_count__ = 
                                Some(crate::json::Field(&mut map_).or_default::<crate::json::Number<_>>()?.0)
                            ;
                        }
                        GeneratedField::Engine => {
                            if engine__.is_some() {
                                return Err(serde::de::Error::duplicate_field("engine"));
                            }
                            engine__ = Some(crate::json::Field(&mut map_).or_default()?);
                        }
                        GeneratedField::CreateTime => {
                            if create_time__.is_some() {
                                return Err(serde::de::Error::duplicate_field("createTime"));
                            }
                            create_time__ = crate::json::Field(&mut map_).or_default()?;
                        }
                        GeneratedField::ExpireTime => {
                            if expire_time__.is_some() {
                                return Err(serde::de::Error::duplicate_field("expireTime"));
                            }
                            expire_time__ = crate::json::Field(&mut map_).or_default()?;
                        }
                        GeneratedField::StoredBytes => {
                            if stored_bytes__.is_some() {
                                return Err(serde::de::Error::duplicate_field("storedBytes"));
                            }
                            stored_bytes__ = 
                                Some(crate::json::Field(&mut map_).or_default::<crate::json::Number<_>>()?.0)
                            ;
                        }
                        GeneratedField::Columns => {
                            if columns__.is_some() {
                                return Err(serde::de::Error::duplicate_field("columns"));
                            }
                            columns__ = Some(crate::json::Field(&mut map_).or_default()?);
                        }
                    }
                }
                Ok(Job {
                    id: id__.unwrap_or_default(),
                    name: name__.unwrap_or_default(),
                    state: state__.unwrap_or_default(),
                    problem: problem__.unwrap_or_default(),
                    item_count: item_count__.unwrap_or_default(),
                    progress: progress__,
                    chunk_count: chunk_count__.unwrap_or_default(),
                    done_chunk_count: done_chunk_count__.unwrap_or_default(),
                    engine: engine__.unwrap_or_default(),
                    create_time: create_time__,
                    expire_time: expire_time__,
                    stored_bytes: stored_bytes__.unwrap_or_default(),
                    columns: columns__.unwrap_or_default(),
                })
            }
        }
        deserializer.deserialize_struct("sixfold.v1.Job", FIELDS, GeneratedVisitor)
    }
}
impl serde::Serialize for JobState {
    #[allow(deprecated)]
    fn serialize<S>(&self, serializer: S) -> std::result::Result<S::Ok, S::Error>
    where
        S: serde::Serializer,
    {
        let variant = match self {
            Self::Unspecified => "JOB_STATE_UNSPECIFIED",
            Self::Receiving => "JOB_STATE_RECEIVING",
            Self::Waiting => "JOB_STATE_WAITING",
            Self::Running => "JOB_STATE_RUNNING",
            Self::Done => "JOB_STATE_DONE",
            Self::Cancelled => "JOB_STATE_CANCELLED",
            Self::Incomplete => "JOB_STATE_INCOMPLETE",
        };
        serializer.serialize_str(variant)
    }
}
impl<'de> serde::Deserialize<'de> for JobState {
    #[allow(deprecated)]
    fn deserialize<D>(deserializer: D) -> std::result::Result<Self, D::Error>
    where
        D: serde::Deserializer<'de>,
    {
        const FIELDS: &[&str] = &[
            "JOB_STATE_UNSPECIFIED",
            "JOB_STATE_RECEIVING",
            "JOB_STATE_WAITING",
            "JOB_STATE_RUNNING",
            "JOB_STATE_DONE",
            "JOB_STATE_CANCELLED",
            "JOB_STATE_INCOMPLETE",
        ];

        struct GeneratedVisitor;

        impl serde::de::Visitor<'_> for GeneratedVisitor {
            type Value = JobState;

            fn expecting(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                write!(formatter, "expected one of: {:?}", &FIELDS)
            }

            fn visit_i64<E>(self, v: i64) -> std::result::Result<Self::Value, E>
            where
                E: serde::de::Error,
            {
                i32::try_from(v)
                    .ok()
                    .and_then(|x| x.try_into().ok())
                    .ok_or_else(|| {
                        serde::de::Error::invalid_value(serde::de::Unexpected::Signed(v), &self)
                    })
            }

            fn visit_u64<E>(self, v: u64) -> std::result::Result<Self::Value, E>
            where
                E: serde::de::Error,
            {
                i32::try_from(v)
                    .ok()
                    .and_then(|x| x.try_into().ok())
                    .ok_or_else(|| {
                        serde::de::Error::invalid_value(serde::de::Unexpected::Unsigned(v), &self)
                    })
            }

            fn visit_str<E>(self, value: &str) -> std::result::Result<Self::Value, E>
            where
                E: serde::de::Error,
            {
                match value {
                    "JOB_STATE_UNSPECIFIED" => Ok(JobState::Unspecified),
                    "JOB_STATE_RECEIVING" => Ok(JobState::Receiving),
                    "JOB_STATE_WAITING" => Ok(JobState::Waiting),
                    "JOB_STATE_RUNNING" => Ok(JobState::Running),
                    "JOB_STATE_DONE" => Ok(JobState::Done),
                    "JOB_STATE_CANCELLED" => Ok(JobState::Cancelled),
                    "JOB_STATE_INCOMPLETE" => Ok(JobState::Incomplete),
                    _ => Err(serde::de::Error::unknown_variant(value, FIELDS)),
                }
            }
        }
        deserializer.deserialize_any(GeneratedVisitor)
    }
}
impl serde::Serialize for Judgement {
    #[allow(deprecated)]
    fn serialize<S>(&self, serializer: S) -> std::result::Result<S::Ok, S::Error>
    where
        S: serde::Serializer,
    {
        let variant = match self {
            Self::Unspecified => "JUDGEMENT_UNSPECIFIED",
            Self::Inaccuracy => "JUDGEMENT_INACCURACY",
            Self::Mistake => "JUDGEMENT_MISTAKE",
            Self::Blunder => "JUDGEMENT_BLUNDER",
        };
        serializer.serialize_str(variant)
    }
}
impl<'de> serde::Deserialize<'de> for Judgement {
    #[allow(deprecated)]
    fn deserialize<D>(deserializer: D) -> std::result::Result<Self, D::Error>
    where
        D: serde::Deserializer<'de>,
    {
        const FIELDS: &[&str] = &[
            "JUDGEMENT_UNSPECIFIED",
            "JUDGEMENT_INACCURACY",
            "JUDGEMENT_MISTAKE",
            "JUDGEMENT_BLUNDER",
        ];

        struct GeneratedVisitor;

        impl serde::de::Visitor<'_> for GeneratedVisitor {
            type Value = Judgement;

            fn expecting(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                write!(formatter, "expected one of: {:?}", &FIELDS)
            }

            fn visit_i64<E>(self, v: i64) -> std::result::Result<Self::Value, E>
            where
                E: serde::de::Error,
            {
                i32::try_from(v)
                    .ok()
                    .and_then(|x| x.try_into().ok())
                    .ok_or_else(|| {
                        serde::de::Error::invalid_value(serde::de::Unexpected::Signed(v), &self)
                    })
            }

            fn visit_u64<E>(self, v: u64) -> std::result::Result<Self::Value, E>
            where
                E: serde::de::Error,
            {
                i32::try_from(v)
                    .ok()
                    .and_then(|x| x.try_into().ok())
                    .ok_or_else(|| {
                        serde::de::Error::invalid_value(serde::de::Unexpected::Unsigned(v), &self)
                    })
            }

            fn visit_str<E>(self, value: &str) -> std::result::Result<Self::Value, E>
            where
                E: serde::de::Error,
            {
                match value {
                    "JUDGEMENT_UNSPECIFIED" => Ok(Judgement::Unspecified),
                    "JUDGEMENT_INACCURACY" => Ok(Judgement::Inaccuracy),
                    "JUDGEMENT_MISTAKE" => Ok(Judgement::Mistake),
                    "JUDGEMENT_BLUNDER" => Ok(Judgement::Blunder),
                    _ => Err(serde::de::Error::unknown_variant(value, FIELDS)),
                }
            }
        }
        deserializer.deserialize_any(GeneratedVisitor)
    }
}
impl serde::Serialize for Layout {
    #[allow(deprecated)]
    fn serialize<S>(&self, serializer: S) -> std::result::Result<S::Ok, S::Error>
    where
        S: serde::Serializer,
    {
        use serde::ser::SerializeStruct;
        let mut len = 0;
        if !self.name.is_empty() {
            len += 1;
        }
        if !self.position.is_empty() {
            len += 1;
        }
        let mut struct_ser = serializer.serialize_struct("sixfold.v1.Layout", len)?;
        if !self.name.is_empty() {
            struct_ser.serialize_field("name", &self.name)?;
        }
        if !self.position.is_empty() {
            struct_ser.serialize_field("position", &self.position)?;
        }
        struct_ser.end()
    }
}
impl<'de> serde::Deserialize<'de> for Layout {
    #[allow(deprecated)]
    fn deserialize<D>(deserializer: D) -> std::result::Result<Self, D::Error>
    where
        D: serde::Deserializer<'de>,
    {
        const FIELDS: &[&str] = &[
            "name",
            "position",
        ];

        #[allow(clippy::enum_variant_names)]
        enum GeneratedField {
            Name,
            Position,
        }
        impl<'de> serde::Deserialize<'de> for GeneratedField {
            fn deserialize<D>(deserializer: D) -> std::result::Result<GeneratedField, D::Error>
            where
                D: serde::Deserializer<'de>,
            {
                struct GeneratedVisitor;

                impl serde::de::Visitor<'_> for GeneratedVisitor {
                    type Value = GeneratedField;

                    fn expecting(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                        write!(formatter, "expected one of: {:?}", &FIELDS)
                    }

                    #[allow(unused_variables)]
                    fn visit_str<E>(self, value: &str) -> std::result::Result<GeneratedField, E>
                    where
                        E: serde::de::Error,
                    {
                        match value {
                            "name" => Ok(GeneratedField::Name),
                            "position" => Ok(GeneratedField::Position),
                            _ => Err(serde::de::Error::unknown_field(value, FIELDS)),
                        }
                    }
                }
                deserializer.deserialize_identifier(GeneratedVisitor)
            }
        }
        struct GeneratedVisitor;
        impl<'de> serde::de::Visitor<'de> for GeneratedVisitor {
            type Value = Layout;

            fn expecting(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                formatter.write_str("struct sixfold.v1.Layout")
            }

            fn visit_map<V>(self, mut map_: V) -> std::result::Result<Layout, V::Error>
                where
                    V: serde::de::MapAccess<'de>,
            {
                let mut name__ = None;
                let mut position__ = None;
                while let Some(k) = map_.next_key()? {
                    match k {
                        GeneratedField::Name => {
                            if name__.is_some() {
                                return Err(serde::de::Error::duplicate_field("name"));
                            }
                            name__ = Some(crate::json::Field(&mut map_).or_default()?);
                        }
                        GeneratedField::Position => {
                            if position__.is_some() {
                                return Err(serde::de::Error::duplicate_field("position"));
                            }
                            position__ = Some(crate::json::Field(&mut map_).or_default()?);
                        }
                    }
                }
                Ok(Layout {
                    name: name__.unwrap_or_default(),
                    position: position__.unwrap_or_default(),
                })
            }
        }
        deserializer.deserialize_struct("sixfold.v1.Layout", FIELDS, GeneratedVisitor)
    }
}
impl serde::Serialize for Limits {
    #[allow(deprecated)]
    fn serialize<S>(&self, serializer: S) -> std::result::Result<S::Ok, S::Error>
    where
        S: serde::Serializer,
    {
        use serde::ser::SerializeStruct;
        let mut len = 0;
        if self.nodes != 0 {
            len += 1;
        }
        if self.depth != 0 {
            len += 1;
        }
        if self.time.is_some() {
            len += 1;
        }
        let mut struct_ser = serializer.serialize_struct("sixfold.v1.Limits", len)?;
        if self.nodes != 0 {
            #[allow(clippy::needless_borrow)]
            #[allow(clippy::needless_borrows_for_generic_args)]
            struct_ser.serialize_field("nodes", ToString::to_string(&self.nodes).as_str())?;
        }
        if self.depth != 0 {
            struct_ser.serialize_field("depth", &self.depth)?;
        }
        if let Some(v) = self.time.as_ref() {
            struct_ser.serialize_field("time", v)?;
        }
        struct_ser.end()
    }
}
impl<'de> serde::Deserialize<'de> for Limits {
    #[allow(deprecated)]
    fn deserialize<D>(deserializer: D) -> std::result::Result<Self, D::Error>
    where
        D: serde::Deserializer<'de>,
    {
        const FIELDS: &[&str] = &[
            "nodes",
            "depth",
            "time",
        ];

        #[allow(clippy::enum_variant_names)]
        enum GeneratedField {
            Nodes,
            Depth,
            Time,
        }
        impl<'de> serde::Deserialize<'de> for GeneratedField {
            fn deserialize<D>(deserializer: D) -> std::result::Result<GeneratedField, D::Error>
            where
                D: serde::Deserializer<'de>,
            {
                struct GeneratedVisitor;

                impl serde::de::Visitor<'_> for GeneratedVisitor {
                    type Value = GeneratedField;

                    fn expecting(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                        write!(formatter, "expected one of: {:?}", &FIELDS)
                    }

                    #[allow(unused_variables)]
                    fn visit_str<E>(self, value: &str) -> std::result::Result<GeneratedField, E>
                    where
                        E: serde::de::Error,
                    {
                        match value {
                            "nodes" => Ok(GeneratedField::Nodes),
                            "depth" => Ok(GeneratedField::Depth),
                            "time" => Ok(GeneratedField::Time),
                            _ => Err(serde::de::Error::unknown_field(value, FIELDS)),
                        }
                    }
                }
                deserializer.deserialize_identifier(GeneratedVisitor)
            }
        }
        struct GeneratedVisitor;
        impl<'de> serde::de::Visitor<'de> for GeneratedVisitor {
            type Value = Limits;

            fn expecting(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                formatter.write_str("struct sixfold.v1.Limits")
            }

            fn visit_map<V>(self, mut map_: V) -> std::result::Result<Limits, V::Error>
                where
                    V: serde::de::MapAccess<'de>,
            {
                let mut nodes__ = None;
                let mut depth__ = None;
                let mut time__ = None;
                while let Some(k) = map_.next_key()? {
                    match k {
                        GeneratedField::Nodes => {
                            if nodes__.is_some() {
                                return Err(serde::de::Error::duplicate_field("nodes"));
                            }
                            nodes__ = 
                                Some(crate::json::Field(&mut map_).or_default::<crate::json::Number<_>>()?.0)
                            ;
                        }
                        GeneratedField::Depth => {
                            if depth__.is_some() {
                                return Err(serde::de::Error::duplicate_field("depth"));
                            }
                            depth__ = 
                                Some(crate::json::Field(&mut map_).or_default::<crate::json::Number<_>>()?.0)
                            ;
                        }
                        GeneratedField::Time => {
                            if time__.is_some() {
                                return Err(serde::de::Error::duplicate_field("time"));
                            }
                            time__ = crate::json::Field(&mut map_).or_default()?;
                        }
                    }
                }
                Ok(Limits {
                    nodes: nodes__.unwrap_or_default(),
                    depth: depth__.unwrap_or_default(),
                    time: time__,
                })
            }
        }
        deserializer.deserialize_struct("sixfold.v1.Limits", FIELDS, GeneratedVisitor)
    }
}
impl serde::Serialize for Line {
    #[allow(deprecated)]
    fn serialize<S>(&self, serializer: S) -> std::result::Result<S::Ok, S::Error>
    where
        S: serde::Serializer,
    {
        use serde::ser::SerializeStruct;
        let mut len = 0;
        if !self.moves.is_empty() {
            len += 1;
        }
        if self.evaluation.is_some() {
            len += 1;
        }
        if self.tied {
            len += 1;
        }
        let mut struct_ser = serializer.serialize_struct("sixfold.v1.Line", len)?;
        if !self.moves.is_empty() {
            struct_ser.serialize_field("moves", &self.moves)?;
        }
        if let Some(v) = self.evaluation.as_ref() {
            struct_ser.serialize_field("evaluation", v)?;
        }
        if self.tied {
            struct_ser.serialize_field("tied", &self.tied)?;
        }
        struct_ser.end()
    }
}
impl<'de> serde::Deserialize<'de> for Line {
    #[allow(deprecated)]
    fn deserialize<D>(deserializer: D) -> std::result::Result<Self, D::Error>
    where
        D: serde::Deserializer<'de>,
    {
        const FIELDS: &[&str] = &[
            "moves",
            "evaluation",
            "tied",
        ];

        #[allow(clippy::enum_variant_names)]
        enum GeneratedField {
            Moves,
            Evaluation,
            Tied,
        }
        impl<'de> serde::Deserialize<'de> for GeneratedField {
            fn deserialize<D>(deserializer: D) -> std::result::Result<GeneratedField, D::Error>
            where
                D: serde::Deserializer<'de>,
            {
                struct GeneratedVisitor;

                impl serde::de::Visitor<'_> for GeneratedVisitor {
                    type Value = GeneratedField;

                    fn expecting(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                        write!(formatter, "expected one of: {:?}", &FIELDS)
                    }

                    #[allow(unused_variables)]
                    fn visit_str<E>(self, value: &str) -> std::result::Result<GeneratedField, E>
                    where
                        E: serde::de::Error,
                    {
                        match value {
                            "moves" => Ok(GeneratedField::Moves),
                            "evaluation" => Ok(GeneratedField::Evaluation),
                            "tied" => Ok(GeneratedField::Tied),
                            _ => Err(serde::de::Error::unknown_field(value, FIELDS)),
                        }
                    }
                }
                deserializer.deserialize_identifier(GeneratedVisitor)
            }
        }
        struct GeneratedVisitor;
        impl<'de> serde::de::Visitor<'de> for GeneratedVisitor {
            type Value = Line;

            fn expecting(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                formatter.write_str("struct sixfold.v1.Line")
            }

            fn visit_map<V>(self, mut map_: V) -> std::result::Result<Line, V::Error>
                where
                    V: serde::de::MapAccess<'de>,
            {
                let mut moves__ = None;
                let mut evaluation__ = None;
                let mut tied__ = None;
                while let Some(k) = map_.next_key()? {
                    match k {
                        GeneratedField::Moves => {
                            if moves__.is_some() {
                                return Err(serde::de::Error::duplicate_field("moves"));
                            }
                            moves__ = Some(crate::json::Field(&mut map_).or_default()?);
                        }
                        GeneratedField::Evaluation => {
                            if evaluation__.is_some() {
                                return Err(serde::de::Error::duplicate_field("evaluation"));
                            }
                            evaluation__ = crate::json::Field(&mut map_).or_default()?;
                        }
                        GeneratedField::Tied => {
                            if tied__.is_some() {
                                return Err(serde::de::Error::duplicate_field("tied"));
                            }
                            tied__ = Some(crate::json::Field(&mut map_).or_default()?);
                        }
                    }
                }
                Ok(Line {
                    moves: moves__.unwrap_or_default(),
                    evaluation: evaluation__,
                    tied: tied__.unwrap_or_default(),
                })
            }
        }
        deserializer.deserialize_struct("sixfold.v1.Line", FIELDS, GeneratedVisitor)
    }
}
impl serde::Serialize for ListGamesRequest {
    #[allow(deprecated)]
    fn serialize<S>(&self, serializer: S) -> std::result::Result<S::Ok, S::Error>
    where
        S: serde::Serializer,
    {
        use serde::ser::SerializeStruct;
        let len = 0;
        let struct_ser = serializer.serialize_struct("sixfold.v1.ListGamesRequest", len)?;
        struct_ser.end()
    }
}
impl<'de> serde::Deserialize<'de> for ListGamesRequest {
    #[allow(deprecated)]
    fn deserialize<D>(deserializer: D) -> std::result::Result<Self, D::Error>
    where
        D: serde::Deserializer<'de>,
    {
        const FIELDS: &[&str] = &[
        ];

        #[allow(clippy::enum_variant_names)]
        enum GeneratedField {
        }
        impl<'de> serde::Deserialize<'de> for GeneratedField {
            fn deserialize<D>(deserializer: D) -> std::result::Result<GeneratedField, D::Error>
            where
                D: serde::Deserializer<'de>,
            {
                struct GeneratedVisitor;

                impl serde::de::Visitor<'_> for GeneratedVisitor {
                    type Value = GeneratedField;

                    fn expecting(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                        write!(formatter, "expected one of: {:?}", &FIELDS)
                    }

                    #[allow(unused_variables)]
                    fn visit_str<E>(self, value: &str) -> std::result::Result<GeneratedField, E>
                    where
                        E: serde::de::Error,
                    {
                            Err(serde::de::Error::unknown_field(value, FIELDS))
                    }
                }
                deserializer.deserialize_identifier(GeneratedVisitor)
            }
        }
        struct GeneratedVisitor;
        impl<'de> serde::de::Visitor<'de> for GeneratedVisitor {
            type Value = ListGamesRequest;

            fn expecting(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                formatter.write_str("struct sixfold.v1.ListGamesRequest")
            }

            fn visit_map<V>(self, mut map_: V) -> std::result::Result<ListGamesRequest, V::Error>
                where
                    V: serde::de::MapAccess<'de>,
            {
                while map_.next_key::<GeneratedField>()?.is_some() {
                    let _ = crate::json::Field(&mut map_).or_default::<serde::de::IgnoredAny>()?;
                }
                Ok(ListGamesRequest {
                })
            }
        }
        deserializer.deserialize_struct("sixfold.v1.ListGamesRequest", FIELDS, GeneratedVisitor)
    }
}
impl serde::Serialize for ListGamesResponse {
    #[allow(deprecated)]
    fn serialize<S>(&self, serializer: S) -> std::result::Result<S::Ok, S::Error>
    where
        S: serde::Serializer,
    {
        use serde::ser::SerializeStruct;
        let mut len = 0;
        if !self.games.is_empty() {
            len += 1;
        }
        if self.caps.is_some() {
            len += 1;
        }
        if !self.engine.is_empty() {
            len += 1;
        }
        if self.max_level != 0 {
            len += 1;
        }
        let mut struct_ser = serializer.serialize_struct("sixfold.v1.ListGamesResponse", len)?;
        if !self.games.is_empty() {
            struct_ser.serialize_field("games", &self.games)?;
        }
        if let Some(v) = self.caps.as_ref() {
            struct_ser.serialize_field("caps", v)?;
        }
        if !self.engine.is_empty() {
            struct_ser.serialize_field("engine", &self.engine)?;
        }
        if self.max_level != 0 {
            struct_ser.serialize_field("maxLevel", &self.max_level)?;
        }
        struct_ser.end()
    }
}
impl<'de> serde::Deserialize<'de> for ListGamesResponse {
    #[allow(deprecated)]
    fn deserialize<D>(deserializer: D) -> std::result::Result<Self, D::Error>
    where
        D: serde::Deserializer<'de>,
    {
        const FIELDS: &[&str] = &[
            "games",
            "caps",
            "engine",
            "max_level",
            "maxLevel",
        ];

        #[allow(clippy::enum_variant_names)]
        enum GeneratedField {
            Games,
            Caps,
            Engine,
            MaxLevel,
        }
        impl<'de> serde::Deserialize<'de> for GeneratedField {
            fn deserialize<D>(deserializer: D) -> std::result::Result<GeneratedField, D::Error>
            where
                D: serde::Deserializer<'de>,
            {
                struct GeneratedVisitor;

                impl serde::de::Visitor<'_> for GeneratedVisitor {
                    type Value = GeneratedField;

                    fn expecting(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                        write!(formatter, "expected one of: {:?}", &FIELDS)
                    }

                    #[allow(unused_variables)]
                    fn visit_str<E>(self, value: &str) -> std::result::Result<GeneratedField, E>
                    where
                        E: serde::de::Error,
                    {
                        match value {
                            "games" => Ok(GeneratedField::Games),
                            "caps" => Ok(GeneratedField::Caps),
                            "engine" => Ok(GeneratedField::Engine),
                            "maxLevel" | "max_level" => Ok(GeneratedField::MaxLevel),
                            _ => Err(serde::de::Error::unknown_field(value, FIELDS)),
                        }
                    }
                }
                deserializer.deserialize_identifier(GeneratedVisitor)
            }
        }
        struct GeneratedVisitor;
        impl<'de> serde::de::Visitor<'de> for GeneratedVisitor {
            type Value = ListGamesResponse;

            fn expecting(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                formatter.write_str("struct sixfold.v1.ListGamesResponse")
            }

            fn visit_map<V>(self, mut map_: V) -> std::result::Result<ListGamesResponse, V::Error>
                where
                    V: serde::de::MapAccess<'de>,
            {
                let mut games__ = None;
                let mut caps__ = None;
                let mut engine__ = None;
                let mut max_level__ = None;
                while let Some(k) = map_.next_key()? {
                    match k {
                        GeneratedField::Games => {
                            if games__.is_some() {
                                return Err(serde::de::Error::duplicate_field("games"));
                            }
                            games__ = Some(crate::json::Field(&mut map_).or_default()?);
                        }
                        GeneratedField::Caps => {
                            if caps__.is_some() {
                                return Err(serde::de::Error::duplicate_field("caps"));
                            }
                            caps__ = crate::json::Field(&mut map_).or_default()?;
                        }
                        GeneratedField::Engine => {
                            if engine__.is_some() {
                                return Err(serde::de::Error::duplicate_field("engine"));
                            }
                            engine__ = Some(crate::json::Field(&mut map_).or_default()?);
                        }
                        GeneratedField::MaxLevel => {
                            if max_level__.is_some() {
                                return Err(serde::de::Error::duplicate_field("maxLevel"));
                            }
                            max_level__ = 
                                Some(crate::json::Field(&mut map_).or_default::<crate::json::Number<_>>()?.0)
                            ;
                        }
                    }
                }
                Ok(ListGamesResponse {
                    games: games__.unwrap_or_default(),
                    caps: caps__,
                    engine: engine__.unwrap_or_default(),
                    max_level: max_level__.unwrap_or_default(),
                })
            }
        }
        deserializer.deserialize_struct("sixfold.v1.ListGamesResponse", FIELDS, GeneratedVisitor)
    }
}
impl serde::Serialize for ListJobsRequest {
    #[allow(deprecated)]
    fn serialize<S>(&self, serializer: S) -> std::result::Result<S::Ok, S::Error>
    where
        S: serde::Serializer,
    {
        use serde::ser::SerializeStruct;
        let mut len = 0;
        if self.page_size != 0 {
            len += 1;
        }
        if !self.page_token.is_empty() {
            len += 1;
        }
        let mut struct_ser = serializer.serialize_struct("sixfold.v1.ListJobsRequest", len)?;
        if self.page_size != 0 {
            struct_ser.serialize_field("pageSize", &self.page_size)?;
        }
        if !self.page_token.is_empty() {
            struct_ser.serialize_field("pageToken", &self.page_token)?;
        }
        struct_ser.end()
    }
}
impl<'de> serde::Deserialize<'de> for ListJobsRequest {
    #[allow(deprecated)]
    fn deserialize<D>(deserializer: D) -> std::result::Result<Self, D::Error>
    where
        D: serde::Deserializer<'de>,
    {
        const FIELDS: &[&str] = &[
            "page_size",
            "pageSize",
            "page_token",
            "pageToken",
        ];

        #[allow(clippy::enum_variant_names)]
        enum GeneratedField {
            PageSize,
            PageToken,
        }
        impl<'de> serde::Deserialize<'de> for GeneratedField {
            fn deserialize<D>(deserializer: D) -> std::result::Result<GeneratedField, D::Error>
            where
                D: serde::Deserializer<'de>,
            {
                struct GeneratedVisitor;

                impl serde::de::Visitor<'_> for GeneratedVisitor {
                    type Value = GeneratedField;

                    fn expecting(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                        write!(formatter, "expected one of: {:?}", &FIELDS)
                    }

                    #[allow(unused_variables)]
                    fn visit_str<E>(self, value: &str) -> std::result::Result<GeneratedField, E>
                    where
                        E: serde::de::Error,
                    {
                        match value {
                            "pageSize" | "page_size" => Ok(GeneratedField::PageSize),
                            "pageToken" | "page_token" => Ok(GeneratedField::PageToken),
                            _ => Err(serde::de::Error::unknown_field(value, FIELDS)),
                        }
                    }
                }
                deserializer.deserialize_identifier(GeneratedVisitor)
            }
        }
        struct GeneratedVisitor;
        impl<'de> serde::de::Visitor<'de> for GeneratedVisitor {
            type Value = ListJobsRequest;

            fn expecting(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                formatter.write_str("struct sixfold.v1.ListJobsRequest")
            }

            fn visit_map<V>(self, mut map_: V) -> std::result::Result<ListJobsRequest, V::Error>
                where
                    V: serde::de::MapAccess<'de>,
            {
                let mut page_size__ = None;
                let mut page_token__ = None;
                while let Some(k) = map_.next_key()? {
                    match k {
                        GeneratedField::PageSize => {
                            if page_size__.is_some() {
                                return Err(serde::de::Error::duplicate_field("pageSize"));
                            }
                            page_size__ = 
                                Some(crate::json::Field(&mut map_).or_default::<crate::json::Number<_>>()?.0)
                            ;
                        }
                        GeneratedField::PageToken => {
                            if page_token__.is_some() {
                                return Err(serde::de::Error::duplicate_field("pageToken"));
                            }
                            page_token__ = Some(crate::json::Field(&mut map_).or_default()?);
                        }
                    }
                }
                Ok(ListJobsRequest {
                    page_size: page_size__.unwrap_or_default(),
                    page_token: page_token__.unwrap_or_default(),
                })
            }
        }
        deserializer.deserialize_struct("sixfold.v1.ListJobsRequest", FIELDS, GeneratedVisitor)
    }
}
impl serde::Serialize for ListJobsResponse {
    #[allow(deprecated)]
    fn serialize<S>(&self, serializer: S) -> std::result::Result<S::Ok, S::Error>
    where
        S: serde::Serializer,
    {
        use serde::ser::SerializeStruct;
        let mut len = 0;
        if !self.jobs.is_empty() {
            len += 1;
        }
        if !self.next_page_token.is_empty() {
            len += 1;
        }
        let mut struct_ser = serializer.serialize_struct("sixfold.v1.ListJobsResponse", len)?;
        if !self.jobs.is_empty() {
            struct_ser.serialize_field("jobs", &self.jobs)?;
        }
        if !self.next_page_token.is_empty() {
            struct_ser.serialize_field("nextPageToken", &self.next_page_token)?;
        }
        struct_ser.end()
    }
}
impl<'de> serde::Deserialize<'de> for ListJobsResponse {
    #[allow(deprecated)]
    fn deserialize<D>(deserializer: D) -> std::result::Result<Self, D::Error>
    where
        D: serde::Deserializer<'de>,
    {
        const FIELDS: &[&str] = &[
            "jobs",
            "next_page_token",
            "nextPageToken",
        ];

        #[allow(clippy::enum_variant_names)]
        enum GeneratedField {
            Jobs,
            NextPageToken,
        }
        impl<'de> serde::Deserialize<'de> for GeneratedField {
            fn deserialize<D>(deserializer: D) -> std::result::Result<GeneratedField, D::Error>
            where
                D: serde::Deserializer<'de>,
            {
                struct GeneratedVisitor;

                impl serde::de::Visitor<'_> for GeneratedVisitor {
                    type Value = GeneratedField;

                    fn expecting(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                        write!(formatter, "expected one of: {:?}", &FIELDS)
                    }

                    #[allow(unused_variables)]
                    fn visit_str<E>(self, value: &str) -> std::result::Result<GeneratedField, E>
                    where
                        E: serde::de::Error,
                    {
                        match value {
                            "jobs" => Ok(GeneratedField::Jobs),
                            "nextPageToken" | "next_page_token" => Ok(GeneratedField::NextPageToken),
                            _ => Err(serde::de::Error::unknown_field(value, FIELDS)),
                        }
                    }
                }
                deserializer.deserialize_identifier(GeneratedVisitor)
            }
        }
        struct GeneratedVisitor;
        impl<'de> serde::de::Visitor<'de> for GeneratedVisitor {
            type Value = ListJobsResponse;

            fn expecting(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                formatter.write_str("struct sixfold.v1.ListJobsResponse")
            }

            fn visit_map<V>(self, mut map_: V) -> std::result::Result<ListJobsResponse, V::Error>
                where
                    V: serde::de::MapAccess<'de>,
            {
                let mut jobs__ = None;
                let mut next_page_token__ = None;
                while let Some(k) = map_.next_key()? {
                    match k {
                        GeneratedField::Jobs => {
                            if jobs__.is_some() {
                                return Err(serde::de::Error::duplicate_field("jobs"));
                            }
                            jobs__ = Some(crate::json::Field(&mut map_).or_default()?);
                        }
                        GeneratedField::NextPageToken => {
                            if next_page_token__.is_some() {
                                return Err(serde::de::Error::duplicate_field("nextPageToken"));
                            }
                            next_page_token__ = Some(crate::json::Field(&mut map_).or_default()?);
                        }
                    }
                }
                Ok(ListJobsResponse {
                    jobs: jobs__.unwrap_or_default(),
                    next_page_token: next_page_token__.unwrap_or_default(),
                })
            }
        }
        deserializer.deserialize_struct("sixfold.v1.ListJobsResponse", FIELDS, GeneratedVisitor)
    }
}
impl serde::Serialize for ListResultsRequest {
    #[allow(deprecated)]
    fn serialize<S>(&self, serializer: S) -> std::result::Result<S::Ok, S::Error>
    where
        S: serde::Serializer,
    {
        use serde::ser::SerializeStruct;
        let mut len = 0;
        if !self.job.is_empty() {
            len += 1;
        }
        if !self.page_token.is_empty() {
            len += 1;
        }
        if self.page_size != 0 {
            len += 1;
        }
        let mut struct_ser = serializer.serialize_struct("sixfold.v1.ListResultsRequest", len)?;
        if !self.job.is_empty() {
            struct_ser.serialize_field("job", &self.job)?;
        }
        if !self.page_token.is_empty() {
            struct_ser.serialize_field("pageToken", &self.page_token)?;
        }
        if self.page_size != 0 {
            struct_ser.serialize_field("pageSize", &self.page_size)?;
        }
        struct_ser.end()
    }
}
impl<'de> serde::Deserialize<'de> for ListResultsRequest {
    #[allow(deprecated)]
    fn deserialize<D>(deserializer: D) -> std::result::Result<Self, D::Error>
    where
        D: serde::Deserializer<'de>,
    {
        const FIELDS: &[&str] = &[
            "job",
            "page_token",
            "pageToken",
            "page_size",
            "pageSize",
        ];

        #[allow(clippy::enum_variant_names)]
        enum GeneratedField {
            Job,
            PageToken,
            PageSize,
        }
        impl<'de> serde::Deserialize<'de> for GeneratedField {
            fn deserialize<D>(deserializer: D) -> std::result::Result<GeneratedField, D::Error>
            where
                D: serde::Deserializer<'de>,
            {
                struct GeneratedVisitor;

                impl serde::de::Visitor<'_> for GeneratedVisitor {
                    type Value = GeneratedField;

                    fn expecting(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                        write!(formatter, "expected one of: {:?}", &FIELDS)
                    }

                    #[allow(unused_variables)]
                    fn visit_str<E>(self, value: &str) -> std::result::Result<GeneratedField, E>
                    where
                        E: serde::de::Error,
                    {
                        match value {
                            "job" => Ok(GeneratedField::Job),
                            "pageToken" | "page_token" => Ok(GeneratedField::PageToken),
                            "pageSize" | "page_size" => Ok(GeneratedField::PageSize),
                            _ => Err(serde::de::Error::unknown_field(value, FIELDS)),
                        }
                    }
                }
                deserializer.deserialize_identifier(GeneratedVisitor)
            }
        }
        struct GeneratedVisitor;
        impl<'de> serde::de::Visitor<'de> for GeneratedVisitor {
            type Value = ListResultsRequest;

            fn expecting(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                formatter.write_str("struct sixfold.v1.ListResultsRequest")
            }

            fn visit_map<V>(self, mut map_: V) -> std::result::Result<ListResultsRequest, V::Error>
                where
                    V: serde::de::MapAccess<'de>,
            {
                let mut job__ = None;
                let mut page_token__ = None;
                let mut page_size__ = None;
                while let Some(k) = map_.next_key()? {
                    match k {
                        GeneratedField::Job => {
                            if job__.is_some() {
                                return Err(serde::de::Error::duplicate_field("job"));
                            }
                            job__ = Some(crate::json::Field(&mut map_).or_default()?);
                        }
                        GeneratedField::PageToken => {
                            if page_token__.is_some() {
                                return Err(serde::de::Error::duplicate_field("pageToken"));
                            }
                            page_token__ = Some(crate::json::Field(&mut map_).or_default()?);
                        }
                        GeneratedField::PageSize => {
                            if page_size__.is_some() {
                                return Err(serde::de::Error::duplicate_field("pageSize"));
                            }
                            page_size__ = 
                                Some(crate::json::Field(&mut map_).or_default::<crate::json::Number<_>>()?.0)
                            ;
                        }
                    }
                }
                Ok(ListResultsRequest {
                    job: job__.unwrap_or_default(),
                    page_token: page_token__.unwrap_or_default(),
                    page_size: page_size__.unwrap_or_default(),
                })
            }
        }
        deserializer.deserialize_struct("sixfold.v1.ListResultsRequest", FIELDS, GeneratedVisitor)
    }
}
impl serde::Serialize for ListResultsResponse {
    #[allow(deprecated)]
    fn serialize<S>(&self, serializer: S) -> std::result::Result<S::Ok, S::Error>
    where
        S: serde::Serializer,
    {
        use serde::ser::SerializeStruct;
        let mut len = 0;
        if !self.results.is_empty() {
            len += 1;
        }
        if !self.next_page_token.is_empty() {
            len += 1;
        }
        if self.total_size != 0 {
            len += 1;
        }
        if !self.rows.is_empty() {
            len += 1;
        }
        let mut struct_ser = serializer.serialize_struct("sixfold.v1.ListResultsResponse", len)?;
        if !self.results.is_empty() {
            struct_ser.serialize_field("results", &self.results)?;
        }
        if !self.next_page_token.is_empty() {
            struct_ser.serialize_field("nextPageToken", &self.next_page_token)?;
        }
        if self.total_size != 0 {
            struct_ser.serialize_field("totalSize", &self.total_size)?;
        }
        if !self.rows.is_empty() {
            struct_ser.serialize_field("rows", &self.rows)?;
        }
        struct_ser.end()
    }
}
impl<'de> serde::Deserialize<'de> for ListResultsResponse {
    #[allow(deprecated)]
    fn deserialize<D>(deserializer: D) -> std::result::Result<Self, D::Error>
    where
        D: serde::Deserializer<'de>,
    {
        const FIELDS: &[&str] = &[
            "results",
            "next_page_token",
            "nextPageToken",
            "total_size",
            "totalSize",
            "rows",
        ];

        #[allow(clippy::enum_variant_names)]
        enum GeneratedField {
            Results,
            NextPageToken,
            TotalSize,
            Rows,
        }
        impl<'de> serde::Deserialize<'de> for GeneratedField {
            fn deserialize<D>(deserializer: D) -> std::result::Result<GeneratedField, D::Error>
            where
                D: serde::Deserializer<'de>,
            {
                struct GeneratedVisitor;

                impl serde::de::Visitor<'_> for GeneratedVisitor {
                    type Value = GeneratedField;

                    fn expecting(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                        write!(formatter, "expected one of: {:?}", &FIELDS)
                    }

                    #[allow(unused_variables)]
                    fn visit_str<E>(self, value: &str) -> std::result::Result<GeneratedField, E>
                    where
                        E: serde::de::Error,
                    {
                        match value {
                            "results" => Ok(GeneratedField::Results),
                            "nextPageToken" | "next_page_token" => Ok(GeneratedField::NextPageToken),
                            "totalSize" | "total_size" => Ok(GeneratedField::TotalSize),
                            "rows" => Ok(GeneratedField::Rows),
                            _ => Err(serde::de::Error::unknown_field(value, FIELDS)),
                        }
                    }
                }
                deserializer.deserialize_identifier(GeneratedVisitor)
            }
        }
        struct GeneratedVisitor;
        impl<'de> serde::de::Visitor<'de> for GeneratedVisitor {
            type Value = ListResultsResponse;

            fn expecting(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                formatter.write_str("struct sixfold.v1.ListResultsResponse")
            }

            fn visit_map<V>(self, mut map_: V) -> std::result::Result<ListResultsResponse, V::Error>
                where
                    V: serde::de::MapAccess<'de>,
            {
                let mut results__ = None;
                let mut next_page_token__ = None;
                let mut total_size__ = None;
                let mut rows__ = None;
                while let Some(k) = map_.next_key()? {
                    match k {
                        GeneratedField::Results => {
                            if results__.is_some() {
                                return Err(serde::de::Error::duplicate_field("results"));
                            }
                            results__ = Some(crate::json::Field(&mut map_).or_default()?);
                        }
                        GeneratedField::NextPageToken => {
                            if next_page_token__.is_some() {
                                return Err(serde::de::Error::duplicate_field("nextPageToken"));
                            }
                            next_page_token__ = Some(crate::json::Field(&mut map_).or_default()?);
                        }
                        GeneratedField::TotalSize => {
                            if total_size__.is_some() {
                                return Err(serde::de::Error::duplicate_field("totalSize"));
                            }
                            total_size__ = 
                                Some(crate::json::Field(&mut map_).or_default::<crate::json::Number<_>>()?.0)
                            ;
                        }
                        GeneratedField::Rows => {
                            if rows__.is_some() {
                                return Err(serde::de::Error::duplicate_field("rows"));
                            }
                            rows__ = Some(crate::json::Field(&mut map_).or_default()?);
                        }
                    }
                }
                Ok(ListResultsResponse {
                    results: results__.unwrap_or_default(),
                    next_page_token: next_page_token__.unwrap_or_default(),
                    total_size: total_size__.unwrap_or_default(),
                    rows: rows__.unwrap_or_default(),
                })
            }
        }
        deserializer.deserialize_struct("sixfold.v1.ListResultsResponse", FIELDS, GeneratedVisitor)
    }
}
impl serde::Serialize for Misplacement {
    #[allow(deprecated)]
    fn serialize<S>(&self, serializer: S) -> std::result::Result<S::Ok, S::Error>
    where
        S: serde::Serializer,
    {
        use serde::ser::SerializeStruct;
        let mut len = 0;
        if !self.played.is_empty() {
            len += 1;
        }
        if !self.better.is_empty() {
            len += 1;
        }
        if self.points_loss.is_some() {
            len += 1;
        }
        if self.loss_error.is_some() {
            len += 1;
        }
        let mut struct_ser = serializer.serialize_struct("sixfold.v1.Misplacement", len)?;
        if !self.played.is_empty() {
            struct_ser.serialize_field("played", &self.played)?;
        }
        if !self.better.is_empty() {
            struct_ser.serialize_field("better", &self.better)?;
        }
        if let Some(v) = self.points_loss.as_ref() {
            struct_ser.serialize_field("pointsLoss", v)?;
        }
        if let Some(v) = self.loss_error.as_ref() {
            struct_ser.serialize_field("lossError", v)?;
        }
        struct_ser.end()
    }
}
impl<'de> serde::Deserialize<'de> for Misplacement {
    #[allow(deprecated)]
    fn deserialize<D>(deserializer: D) -> std::result::Result<Self, D::Error>
    where
        D: serde::Deserializer<'de>,
    {
        const FIELDS: &[&str] = &[
            "played",
            "better",
            "points_loss",
            "pointsLoss",
            "loss_error",
            "lossError",
        ];

        #[allow(clippy::enum_variant_names)]
        enum GeneratedField {
            Played,
            Better,
            PointsLoss,
            LossError,
        }
        impl<'de> serde::Deserialize<'de> for GeneratedField {
            fn deserialize<D>(deserializer: D) -> std::result::Result<GeneratedField, D::Error>
            where
                D: serde::Deserializer<'de>,
            {
                struct GeneratedVisitor;

                impl serde::de::Visitor<'_> for GeneratedVisitor {
                    type Value = GeneratedField;

                    fn expecting(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                        write!(formatter, "expected one of: {:?}", &FIELDS)
                    }

                    #[allow(unused_variables)]
                    fn visit_str<E>(self, value: &str) -> std::result::Result<GeneratedField, E>
                    where
                        E: serde::de::Error,
                    {
                        match value {
                            "played" => Ok(GeneratedField::Played),
                            "better" => Ok(GeneratedField::Better),
                            "pointsLoss" | "points_loss" => Ok(GeneratedField::PointsLoss),
                            "lossError" | "loss_error" => Ok(GeneratedField::LossError),
                            _ => Err(serde::de::Error::unknown_field(value, FIELDS)),
                        }
                    }
                }
                deserializer.deserialize_identifier(GeneratedVisitor)
            }
        }
        struct GeneratedVisitor;
        impl<'de> serde::de::Visitor<'de> for GeneratedVisitor {
            type Value = Misplacement;

            fn expecting(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                formatter.write_str("struct sixfold.v1.Misplacement")
            }

            fn visit_map<V>(self, mut map_: V) -> std::result::Result<Misplacement, V::Error>
                where
                    V: serde::de::MapAccess<'de>,
            {
                let mut played__ = None;
                let mut better__ = None;
                let mut points_loss__ = None;
                let mut loss_error__ = None;
                while let Some(k) = map_.next_key()? {
                    match k {
                        GeneratedField::Played => {
                            if played__.is_some() {
                                return Err(serde::de::Error::duplicate_field("played"));
                            }
                            played__ = Some(crate::json::Field(&mut map_).or_default()?);
                        }
                        GeneratedField::Better => {
                            if better__.is_some() {
                                return Err(serde::de::Error::duplicate_field("better"));
                            }
                            better__ = Some(crate::json::Field(&mut map_).or_default()?);
                        }
                        GeneratedField::PointsLoss => {
                            if points_loss__.is_some() {
                                return Err(serde::de::Error::duplicate_field("pointsLoss"));
                            }
                            points_loss__ = 
                                crate::json::Field(&mut map_).or_default::<::std::option::Option<crate::json::Number<_>>>()?.map(|x| x.0)
                            ;
                        }
                        GeneratedField::LossError => {
                            if loss_error__.is_some() {
                                return Err(serde::de::Error::duplicate_field("lossError"));
                            }
                            loss_error__ = 
                                crate::json::Field(&mut map_).or_default::<::std::option::Option<crate::json::Number<_>>>()?.map(|x| x.0)
                            ;
                        }
                    }
                }
                Ok(Misplacement {
                    played: played__.unwrap_or_default(),
                    better: better__.unwrap_or_default(),
                    points_loss: points_loss__,
                    loss_error: loss_error__,
                })
            }
        }
        deserializer.deserialize_struct("sixfold.v1.Misplacement", FIELDS, GeneratedVisitor)
    }
}
impl serde::Serialize for Options {
    #[allow(deprecated)]
    fn serialize<S>(&self, serializer: S) -> std::result::Result<S::Ok, S::Error>
    where
        S: serde::Serializer,
    {
        use serde::ser::SerializeStruct;
        let mut len = 0;
        if self.lines != 0 {
            len += 1;
        }
        if self.threads != 0 {
            len += 1;
        }
        if !self.only.is_empty() {
            len += 1;
        }
        if !self.avoid.is_empty() {
            len += 1;
        }
        if self.explain {
            len += 1;
        }
        if !self.engine.is_empty() {
            len += 1;
        }
        if self.seed != 0 {
            len += 1;
        }
        let mut struct_ser = serializer.serialize_struct("sixfold.v1.Options", len)?;
        if self.lines != 0 {
            struct_ser.serialize_field("lines", &self.lines)?;
        }
        if self.threads != 0 {
            struct_ser.serialize_field("threads", &self.threads)?;
        }
        if !self.only.is_empty() {
            struct_ser.serialize_field("only", &self.only)?;
        }
        if !self.avoid.is_empty() {
            struct_ser.serialize_field("avoid", &self.avoid)?;
        }
        if self.explain {
            struct_ser.serialize_field("explain", &self.explain)?;
        }
        if !self.engine.is_empty() {
            struct_ser.serialize_field("engine", &self.engine)?;
        }
        if self.seed != 0 {
            #[allow(clippy::needless_borrow)]
            #[allow(clippy::needless_borrows_for_generic_args)]
            struct_ser.serialize_field("seed", ToString::to_string(&self.seed).as_str())?;
        }
        struct_ser.end()
    }
}
impl<'de> serde::Deserialize<'de> for Options {
    #[allow(deprecated)]
    fn deserialize<D>(deserializer: D) -> std::result::Result<Self, D::Error>
    where
        D: serde::Deserializer<'de>,
    {
        const FIELDS: &[&str] = &[
            "lines",
            "threads",
            "only",
            "avoid",
            "explain",
            "engine",
            "seed",
        ];

        #[allow(clippy::enum_variant_names)]
        enum GeneratedField {
            Lines,
            Threads,
            Only,
            Avoid,
            Explain,
            Engine,
            Seed,
        }
        impl<'de> serde::Deserialize<'de> for GeneratedField {
            fn deserialize<D>(deserializer: D) -> std::result::Result<GeneratedField, D::Error>
            where
                D: serde::Deserializer<'de>,
            {
                struct GeneratedVisitor;

                impl serde::de::Visitor<'_> for GeneratedVisitor {
                    type Value = GeneratedField;

                    fn expecting(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                        write!(formatter, "expected one of: {:?}", &FIELDS)
                    }

                    #[allow(unused_variables)]
                    fn visit_str<E>(self, value: &str) -> std::result::Result<GeneratedField, E>
                    where
                        E: serde::de::Error,
                    {
                        match value {
                            "lines" => Ok(GeneratedField::Lines),
                            "threads" => Ok(GeneratedField::Threads),
                            "only" => Ok(GeneratedField::Only),
                            "avoid" => Ok(GeneratedField::Avoid),
                            "explain" => Ok(GeneratedField::Explain),
                            "engine" => Ok(GeneratedField::Engine),
                            "seed" => Ok(GeneratedField::Seed),
                            _ => Err(serde::de::Error::unknown_field(value, FIELDS)),
                        }
                    }
                }
                deserializer.deserialize_identifier(GeneratedVisitor)
            }
        }
        struct GeneratedVisitor;
        impl<'de> serde::de::Visitor<'de> for GeneratedVisitor {
            type Value = Options;

            fn expecting(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                formatter.write_str("struct sixfold.v1.Options")
            }

            fn visit_map<V>(self, mut map_: V) -> std::result::Result<Options, V::Error>
                where
                    V: serde::de::MapAccess<'de>,
            {
                let mut lines__ = None;
                let mut threads__ = None;
                let mut only__ = None;
                let mut avoid__ = None;
                let mut explain__ = None;
                let mut engine__ = None;
                let mut seed__ = None;
                while let Some(k) = map_.next_key()? {
                    match k {
                        GeneratedField::Lines => {
                            if lines__.is_some() {
                                return Err(serde::de::Error::duplicate_field("lines"));
                            }
                            lines__ = 
                                Some(crate::json::Field(&mut map_).or_default::<crate::json::Number<_>>()?.0)
                            ;
                        }
                        GeneratedField::Threads => {
                            if threads__.is_some() {
                                return Err(serde::de::Error::duplicate_field("threads"));
                            }
                            threads__ = 
                                Some(crate::json::Field(&mut map_).or_default::<crate::json::Number<_>>()?.0)
                            ;
                        }
                        GeneratedField::Only => {
                            if only__.is_some() {
                                return Err(serde::de::Error::duplicate_field("only"));
                            }
                            only__ = Some(crate::json::Field(&mut map_).or_default()?);
                        }
                        GeneratedField::Avoid => {
                            if avoid__.is_some() {
                                return Err(serde::de::Error::duplicate_field("avoid"));
                            }
                            avoid__ = Some(crate::json::Field(&mut map_).or_default()?);
                        }
                        GeneratedField::Explain => {
                            if explain__.is_some() {
                                return Err(serde::de::Error::duplicate_field("explain"));
                            }
                            explain__ = Some(crate::json::Field(&mut map_).or_default()?);
                        }
                        GeneratedField::Engine => {
                            if engine__.is_some() {
                                return Err(serde::de::Error::duplicate_field("engine"));
                            }
                            engine__ = Some(crate::json::Field(&mut map_).or_default()?);
                        }
                        GeneratedField::Seed => {
                            if seed__.is_some() {
                                return Err(serde::de::Error::duplicate_field("seed"));
                            }
                            seed__ = 
                                Some(crate::json::Field(&mut map_).or_default::<crate::json::Number<_>>()?.0)
                            ;
                        }
                    }
                }
                Ok(Options {
                    lines: lines__.unwrap_or_default(),
                    threads: threads__.unwrap_or_default(),
                    only: only__.unwrap_or_default(),
                    avoid: avoid__.unwrap_or_default(),
                    explain: explain__.unwrap_or_default(),
                    engine: engine__.unwrap_or_default(),
                    seed: seed__.unwrap_or_default(),
                })
            }
        }
        deserializer.deserialize_struct("sixfold.v1.Options", FIELDS, GeneratedVisitor)
    }
}
impl serde::Serialize for Outcome {
    #[allow(deprecated)]
    fn serialize<S>(&self, serializer: S) -> std::result::Result<S::Ok, S::Error>
    where
        S: serde::Serializer,
    {
        let variant = match self {
            Self::Unspecified => "OUTCOME_UNSPECIFIED",
            Self::FirstWins => "OUTCOME_FIRST_WINS",
            Self::SecondWins => "OUTCOME_SECOND_WINS",
            Self::Draw => "OUTCOME_DRAW",
        };
        serializer.serialize_str(variant)
    }
}
impl<'de> serde::Deserialize<'de> for Outcome {
    #[allow(deprecated)]
    fn deserialize<D>(deserializer: D) -> std::result::Result<Self, D::Error>
    where
        D: serde::Deserializer<'de>,
    {
        const FIELDS: &[&str] = &[
            "OUTCOME_UNSPECIFIED",
            "OUTCOME_FIRST_WINS",
            "OUTCOME_SECOND_WINS",
            "OUTCOME_DRAW",
        ];

        struct GeneratedVisitor;

        impl serde::de::Visitor<'_> for GeneratedVisitor {
            type Value = Outcome;

            fn expecting(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                write!(formatter, "expected one of: {:?}", &FIELDS)
            }

            fn visit_i64<E>(self, v: i64) -> std::result::Result<Self::Value, E>
            where
                E: serde::de::Error,
            {
                i32::try_from(v)
                    .ok()
                    .and_then(|x| x.try_into().ok())
                    .ok_or_else(|| {
                        serde::de::Error::invalid_value(serde::de::Unexpected::Signed(v), &self)
                    })
            }

            fn visit_u64<E>(self, v: u64) -> std::result::Result<Self::Value, E>
            where
                E: serde::de::Error,
            {
                i32::try_from(v)
                    .ok()
                    .and_then(|x| x.try_into().ok())
                    .ok_or_else(|| {
                        serde::de::Error::invalid_value(serde::de::Unexpected::Unsigned(v), &self)
                    })
            }

            fn visit_str<E>(self, value: &str) -> std::result::Result<Self::Value, E>
            where
                E: serde::de::Error,
            {
                match value {
                    "OUTCOME_UNSPECIFIED" => Ok(Outcome::Unspecified),
                    "OUTCOME_FIRST_WINS" => Ok(Outcome::FirstWins),
                    "OUTCOME_SECOND_WINS" => Ok(Outcome::SecondWins),
                    "OUTCOME_DRAW" => Ok(Outcome::Draw),
                    _ => Err(serde::de::Error::unknown_variant(value, FIELDS)),
                }
            }
        }
        deserializer.deserialize_any(GeneratedVisitor)
    }
}
impl serde::Serialize for Ownership {
    #[allow(deprecated)]
    fn serialize<S>(&self, serializer: S) -> std::result::Result<S::Ok, S::Error>
    where
        S: serde::Serializer,
    {
        use serde::ser::SerializeStruct;
        let mut len = 0;
        if !self.cell.is_empty() {
            len += 1;
        }
        if self.first_owns.is_some() {
            len += 1;
        }
        let mut struct_ser = serializer.serialize_struct("sixfold.v1.Ownership", len)?;
        if !self.cell.is_empty() {
            struct_ser.serialize_field("cell", &self.cell)?;
        }
        if let Some(v) = self.first_owns.as_ref() {
            struct_ser.serialize_field("firstOwns", v)?;
        }
        struct_ser.end()
    }
}
impl<'de> serde::Deserialize<'de> for Ownership {
    #[allow(deprecated)]
    fn deserialize<D>(deserializer: D) -> std::result::Result<Self, D::Error>
    where
        D: serde::Deserializer<'de>,
    {
        const FIELDS: &[&str] = &[
            "cell",
            "first_owns",
            "firstOwns",
        ];

        #[allow(clippy::enum_variant_names)]
        enum GeneratedField {
            Cell,
            FirstOwns,
        }
        impl<'de> serde::Deserialize<'de> for GeneratedField {
            fn deserialize<D>(deserializer: D) -> std::result::Result<GeneratedField, D::Error>
            where
                D: serde::Deserializer<'de>,
            {
                struct GeneratedVisitor;

                impl serde::de::Visitor<'_> for GeneratedVisitor {
                    type Value = GeneratedField;

                    fn expecting(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                        write!(formatter, "expected one of: {:?}", &FIELDS)
                    }

                    #[allow(unused_variables)]
                    fn visit_str<E>(self, value: &str) -> std::result::Result<GeneratedField, E>
                    where
                        E: serde::de::Error,
                    {
                        match value {
                            "cell" => Ok(GeneratedField::Cell),
                            "firstOwns" | "first_owns" => Ok(GeneratedField::FirstOwns),
                            _ => Err(serde::de::Error::unknown_field(value, FIELDS)),
                        }
                    }
                }
                deserializer.deserialize_identifier(GeneratedVisitor)
            }
        }
        struct GeneratedVisitor;
        impl<'de> serde::de::Visitor<'de> for GeneratedVisitor {
            type Value = Ownership;

            fn expecting(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                formatter.write_str("struct sixfold.v1.Ownership")
            }

            fn visit_map<V>(self, mut map_: V) -> std::result::Result<Ownership, V::Error>
                where
                    V: serde::de::MapAccess<'de>,
            {
                let mut cell__ = None;
                let mut first_owns__ = None;
                while let Some(k) = map_.next_key()? {
                    match k {
                        GeneratedField::Cell => {
                            if cell__.is_some() {
                                return Err(serde::de::Error::duplicate_field("cell"));
                            }
                            cell__ = Some(crate::json::Field(&mut map_).or_default()?);
                        }
                        GeneratedField::FirstOwns => {
                            if first_owns__.is_some() {
                                return Err(serde::de::Error::duplicate_field("firstOwns"));
                            }
                            first_owns__ = 
                                crate::json::Field(&mut map_).or_default::<::std::option::Option<crate::json::Number<_>>>()?.map(|x| x.0)
                            ;
                        }
                    }
                }
                Ok(Ownership {
                    cell: cell__.unwrap_or_default(),
                    first_owns: first_owns__,
                })
            }
        }
        deserializer.deserialize_struct("sixfold.v1.Ownership", FIELDS, GeneratedVisitor)
    }
}
impl serde::Serialize for ParseRecordRequest {
    #[allow(deprecated)]
    fn serialize<S>(&self, serializer: S) -> std::result::Result<S::Ok, S::Error>
    where
        S: serde::Serializer,
    {
        use serde::ser::SerializeStruct;
        let mut len = 0;
        if !self.text.is_empty() {
            len += 1;
        }
        if self.defaults.is_some() {
            len += 1;
        }
        let mut struct_ser = serializer.serialize_struct("sixfold.v1.ParseRecordRequest", len)?;
        if !self.text.is_empty() {
            struct_ser.serialize_field("text", &self.text)?;
        }
        if let Some(v) = self.defaults.as_ref() {
            struct_ser.serialize_field("defaults", v)?;
        }
        struct_ser.end()
    }
}
impl<'de> serde::Deserialize<'de> for ParseRecordRequest {
    #[allow(deprecated)]
    fn deserialize<D>(deserializer: D) -> std::result::Result<Self, D::Error>
    where
        D: serde::Deserializer<'de>,
    {
        const FIELDS: &[&str] = &[
            "text",
            "defaults",
        ];

        #[allow(clippy::enum_variant_names)]
        enum GeneratedField {
            Text,
            Defaults,
        }
        impl<'de> serde::Deserialize<'de> for GeneratedField {
            fn deserialize<D>(deserializer: D) -> std::result::Result<GeneratedField, D::Error>
            where
                D: serde::Deserializer<'de>,
            {
                struct GeneratedVisitor;

                impl serde::de::Visitor<'_> for GeneratedVisitor {
                    type Value = GeneratedField;

                    fn expecting(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                        write!(formatter, "expected one of: {:?}", &FIELDS)
                    }

                    #[allow(unused_variables)]
                    fn visit_str<E>(self, value: &str) -> std::result::Result<GeneratedField, E>
                    where
                        E: serde::de::Error,
                    {
                        match value {
                            "text" => Ok(GeneratedField::Text),
                            "defaults" => Ok(GeneratedField::Defaults),
                            _ => Err(serde::de::Error::unknown_field(value, FIELDS)),
                        }
                    }
                }
                deserializer.deserialize_identifier(GeneratedVisitor)
            }
        }
        struct GeneratedVisitor;
        impl<'de> serde::de::Visitor<'de> for GeneratedVisitor {
            type Value = ParseRecordRequest;

            fn expecting(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                formatter.write_str("struct sixfold.v1.ParseRecordRequest")
            }

            fn visit_map<V>(self, mut map_: V) -> std::result::Result<ParseRecordRequest, V::Error>
                where
                    V: serde::de::MapAccess<'de>,
            {
                let mut text__ = None;
                let mut defaults__ = None;
                while let Some(k) = map_.next_key()? {
                    match k {
                        GeneratedField::Text => {
                            if text__.is_some() {
                                return Err(serde::de::Error::duplicate_field("text"));
                            }
                            text__ = Some(crate::json::Field(&mut map_).or_default()?);
                        }
                        GeneratedField::Defaults => {
                            if defaults__.is_some() {
                                return Err(serde::de::Error::duplicate_field("defaults"));
                            }
                            defaults__ = crate::json::Field(&mut map_).or_default()?;
                        }
                    }
                }
                Ok(ParseRecordRequest {
                    text: text__.unwrap_or_default(),
                    defaults: defaults__,
                })
            }
        }
        deserializer.deserialize_struct("sixfold.v1.ParseRecordRequest", FIELDS, GeneratedVisitor)
    }
}
impl serde::Serialize for ParseRecordResponse {
    #[allow(deprecated)]
    fn serialize<S>(&self, serializer: S) -> std::result::Result<S::Ok, S::Error>
    where
        S: serde::Serializer,
    {
        use serde::ser::SerializeStruct;
        let mut len = 0;
        if !self.games.is_empty() {
            len += 1;
        }
        if !self.refused.is_empty() {
            len += 1;
        }
        let mut struct_ser = serializer.serialize_struct("sixfold.v1.ParseRecordResponse", len)?;
        if !self.games.is_empty() {
            struct_ser.serialize_field("games", &self.games)?;
        }
        if !self.refused.is_empty() {
            struct_ser.serialize_field("refused", &self.refused)?;
        }
        struct_ser.end()
    }
}
impl<'de> serde::Deserialize<'de> for ParseRecordResponse {
    #[allow(deprecated)]
    fn deserialize<D>(deserializer: D) -> std::result::Result<Self, D::Error>
    where
        D: serde::Deserializer<'de>,
    {
        const FIELDS: &[&str] = &[
            "games",
            "refused",
        ];

        #[allow(clippy::enum_variant_names)]
        enum GeneratedField {
            Games,
            Refused,
        }
        impl<'de> serde::Deserialize<'de> for GeneratedField {
            fn deserialize<D>(deserializer: D) -> std::result::Result<GeneratedField, D::Error>
            where
                D: serde::Deserializer<'de>,
            {
                struct GeneratedVisitor;

                impl serde::de::Visitor<'_> for GeneratedVisitor {
                    type Value = GeneratedField;

                    fn expecting(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                        write!(formatter, "expected one of: {:?}", &FIELDS)
                    }

                    #[allow(unused_variables)]
                    fn visit_str<E>(self, value: &str) -> std::result::Result<GeneratedField, E>
                    where
                        E: serde::de::Error,
                    {
                        match value {
                            "games" => Ok(GeneratedField::Games),
                            "refused" => Ok(GeneratedField::Refused),
                            _ => Err(serde::de::Error::unknown_field(value, FIELDS)),
                        }
                    }
                }
                deserializer.deserialize_identifier(GeneratedVisitor)
            }
        }
        struct GeneratedVisitor;
        impl<'de> serde::de::Visitor<'de> for GeneratedVisitor {
            type Value = ParseRecordResponse;

            fn expecting(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                formatter.write_str("struct sixfold.v1.ParseRecordResponse")
            }

            fn visit_map<V>(self, mut map_: V) -> std::result::Result<ParseRecordResponse, V::Error>
                where
                    V: serde::de::MapAccess<'de>,
            {
                let mut games__ = None;
                let mut refused__ = None;
                while let Some(k) = map_.next_key()? {
                    match k {
                        GeneratedField::Games => {
                            if games__.is_some() {
                                return Err(serde::de::Error::duplicate_field("games"));
                            }
                            games__ = Some(crate::json::Field(&mut map_).or_default()?);
                        }
                        GeneratedField::Refused => {
                            if refused__.is_some() {
                                return Err(serde::de::Error::duplicate_field("refused"));
                            }
                            refused__ = Some(crate::json::Field(&mut map_).or_default()?);
                        }
                    }
                }
                Ok(ParseRecordResponse {
                    games: games__.unwrap_or_default(),
                    refused: refused__.unwrap_or_default(),
                })
            }
        }
        deserializer.deserialize_struct("sixfold.v1.ParseRecordResponse", FIELDS, GeneratedVisitor)
    }
}
impl serde::Serialize for Player {
    #[allow(deprecated)]
    fn serialize<S>(&self, serializer: S) -> std::result::Result<S::Ok, S::Error>
    where
        S: serde::Serializer,
    {
        use serde::ser::SerializeStruct;
        let mut len = 0;
        if !self.letter.is_empty() {
            len += 1;
        }
        if !self.name.is_empty() {
            len += 1;
        }
        let mut struct_ser = serializer.serialize_struct("sixfold.v1.Player", len)?;
        if !self.letter.is_empty() {
            struct_ser.serialize_field("letter", &self.letter)?;
        }
        if !self.name.is_empty() {
            struct_ser.serialize_field("name", &self.name)?;
        }
        struct_ser.end()
    }
}
impl<'de> serde::Deserialize<'de> for Player {
    #[allow(deprecated)]
    fn deserialize<D>(deserializer: D) -> std::result::Result<Self, D::Error>
    where
        D: serde::Deserializer<'de>,
    {
        const FIELDS: &[&str] = &[
            "letter",
            "name",
        ];

        #[allow(clippy::enum_variant_names)]
        enum GeneratedField {
            Letter,
            Name,
        }
        impl<'de> serde::Deserialize<'de> for GeneratedField {
            fn deserialize<D>(deserializer: D) -> std::result::Result<GeneratedField, D::Error>
            where
                D: serde::Deserializer<'de>,
            {
                struct GeneratedVisitor;

                impl serde::de::Visitor<'_> for GeneratedVisitor {
                    type Value = GeneratedField;

                    fn expecting(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                        write!(formatter, "expected one of: {:?}", &FIELDS)
                    }

                    #[allow(unused_variables)]
                    fn visit_str<E>(self, value: &str) -> std::result::Result<GeneratedField, E>
                    where
                        E: serde::de::Error,
                    {
                        match value {
                            "letter" => Ok(GeneratedField::Letter),
                            "name" => Ok(GeneratedField::Name),
                            _ => Err(serde::de::Error::unknown_field(value, FIELDS)),
                        }
                    }
                }
                deserializer.deserialize_identifier(GeneratedVisitor)
            }
        }
        struct GeneratedVisitor;
        impl<'de> serde::de::Visitor<'de> for GeneratedVisitor {
            type Value = Player;

            fn expecting(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                formatter.write_str("struct sixfold.v1.Player")
            }

            fn visit_map<V>(self, mut map_: V) -> std::result::Result<Player, V::Error>
                where
                    V: serde::de::MapAccess<'de>,
            {
                let mut letter__ = None;
                let mut name__ = None;
                while let Some(k) = map_.next_key()? {
                    match k {
                        GeneratedField::Letter => {
                            if letter__.is_some() {
                                return Err(serde::de::Error::duplicate_field("letter"));
                            }
                            letter__ = Some(crate::json::Field(&mut map_).or_default()?);
                        }
                        GeneratedField::Name => {
                            if name__.is_some() {
                                return Err(serde::de::Error::duplicate_field("name"));
                            }
                            name__ = Some(crate::json::Field(&mut map_).or_default()?);
                        }
                    }
                }
                Ok(Player {
                    letter: letter__.unwrap_or_default(),
                    name: name__.unwrap_or_default(),
                })
            }
        }
        deserializer.deserialize_struct("sixfold.v1.Player", FIELDS, GeneratedVisitor)
    }
}
impl serde::Serialize for PlayerSummary {
    #[allow(deprecated)]
    fn serialize<S>(&self, serializer: S) -> std::result::Result<S::Ok, S::Error>
    where
        S: serde::Serializer,
    {
        use serde::ser::SerializeStruct;
        let mut len = 0;
        if self.turns.is_some() {
            len += 1;
        }
        if self.accuracy.is_some() {
            len += 1;
        }
        if self.mean_win_loss.is_some() {
            len += 1;
        }
        if self.mean_points_loss.is_some() {
            len += 1;
        }
        if self.inaccuracies.is_some() {
            len += 1;
        }
        if self.mistakes.is_some() {
            len += 1;
        }
        if self.blunders.is_some() {
            len += 1;
        }
        let mut struct_ser = serializer.serialize_struct("sixfold.v1.PlayerSummary", len)?;
        if let Some(v) = self.turns.as_ref() {
            struct_ser.serialize_field("turns", v)?;
        }
        if let Some(v) = self.accuracy.as_ref() {
            struct_ser.serialize_field("accuracy", v)?;
        }
        if let Some(v) = self.mean_win_loss.as_ref() {
            struct_ser.serialize_field("meanWinLoss", v)?;
        }
        if let Some(v) = self.mean_points_loss.as_ref() {
            struct_ser.serialize_field("meanPointsLoss", v)?;
        }
        if let Some(v) = self.inaccuracies.as_ref() {
            struct_ser.serialize_field("inaccuracies", v)?;
        }
        if let Some(v) = self.mistakes.as_ref() {
            struct_ser.serialize_field("mistakes", v)?;
        }
        if let Some(v) = self.blunders.as_ref() {
            struct_ser.serialize_field("blunders", v)?;
        }
        struct_ser.end()
    }
}
impl<'de> serde::Deserialize<'de> for PlayerSummary {
    #[allow(deprecated)]
    fn deserialize<D>(deserializer: D) -> std::result::Result<Self, D::Error>
    where
        D: serde::Deserializer<'de>,
    {
        const FIELDS: &[&str] = &[
            "turns",
            "accuracy",
            "mean_win_loss",
            "meanWinLoss",
            "mean_points_loss",
            "meanPointsLoss",
            "inaccuracies",
            "mistakes",
            "blunders",
        ];

        #[allow(clippy::enum_variant_names)]
        enum GeneratedField {
            Turns,
            Accuracy,
            MeanWinLoss,
            MeanPointsLoss,
            Inaccuracies,
            Mistakes,
            Blunders,
        }
        impl<'de> serde::Deserialize<'de> for GeneratedField {
            fn deserialize<D>(deserializer: D) -> std::result::Result<GeneratedField, D::Error>
            where
                D: serde::Deserializer<'de>,
            {
                struct GeneratedVisitor;

                impl serde::de::Visitor<'_> for GeneratedVisitor {
                    type Value = GeneratedField;

                    fn expecting(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                        write!(formatter, "expected one of: {:?}", &FIELDS)
                    }

                    #[allow(unused_variables)]
                    fn visit_str<E>(self, value: &str) -> std::result::Result<GeneratedField, E>
                    where
                        E: serde::de::Error,
                    {
                        match value {
                            "turns" => Ok(GeneratedField::Turns),
                            "accuracy" => Ok(GeneratedField::Accuracy),
                            "meanWinLoss" | "mean_win_loss" => Ok(GeneratedField::MeanWinLoss),
                            "meanPointsLoss" | "mean_points_loss" => Ok(GeneratedField::MeanPointsLoss),
                            "inaccuracies" => Ok(GeneratedField::Inaccuracies),
                            "mistakes" => Ok(GeneratedField::Mistakes),
                            "blunders" => Ok(GeneratedField::Blunders),
                            _ => Err(serde::de::Error::unknown_field(value, FIELDS)),
                        }
                    }
                }
                deserializer.deserialize_identifier(GeneratedVisitor)
            }
        }
        struct GeneratedVisitor;
        impl<'de> serde::de::Visitor<'de> for GeneratedVisitor {
            type Value = PlayerSummary;

            fn expecting(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                formatter.write_str("struct sixfold.v1.PlayerSummary")
            }

            fn visit_map<V>(self, mut map_: V) -> std::result::Result<PlayerSummary, V::Error>
                where
                    V: serde::de::MapAccess<'de>,
            {
                let mut turns__ = None;
                let mut accuracy__ = None;
                let mut mean_win_loss__ = None;
                let mut mean_points_loss__ = None;
                let mut inaccuracies__ = None;
                let mut mistakes__ = None;
                let mut blunders__ = None;
                while let Some(k) = map_.next_key()? {
                    match k {
                        GeneratedField::Turns => {
                            if turns__.is_some() {
                                return Err(serde::de::Error::duplicate_field("turns"));
                            }
                            turns__ = 
                                crate::json::Field(&mut map_).or_default::<::std::option::Option<crate::json::Number<_>>>()?.map(|x| x.0)
                            ;
                        }
                        GeneratedField::Accuracy => {
                            if accuracy__.is_some() {
                                return Err(serde::de::Error::duplicate_field("accuracy"));
                            }
                            accuracy__ = 
                                crate::json::Field(&mut map_).or_default::<::std::option::Option<crate::json::Number<_>>>()?.map(|x| x.0)
                            ;
                        }
                        GeneratedField::MeanWinLoss => {
                            if mean_win_loss__.is_some() {
                                return Err(serde::de::Error::duplicate_field("meanWinLoss"));
                            }
                            mean_win_loss__ = 
                                crate::json::Field(&mut map_).or_default::<::std::option::Option<crate::json::Number<_>>>()?.map(|x| x.0)
                            ;
                        }
                        GeneratedField::MeanPointsLoss => {
                            if mean_points_loss__.is_some() {
                                return Err(serde::de::Error::duplicate_field("meanPointsLoss"));
                            }
                            mean_points_loss__ = 
                                crate::json::Field(&mut map_).or_default::<::std::option::Option<crate::json::Number<_>>>()?.map(|x| x.0)
                            ;
                        }
                        GeneratedField::Inaccuracies => {
                            if inaccuracies__.is_some() {
                                return Err(serde::de::Error::duplicate_field("inaccuracies"));
                            }
                            inaccuracies__ = 
                                crate::json::Field(&mut map_).or_default::<::std::option::Option<crate::json::Number<_>>>()?.map(|x| x.0)
                            ;
                        }
                        GeneratedField::Mistakes => {
                            if mistakes__.is_some() {
                                return Err(serde::de::Error::duplicate_field("mistakes"));
                            }
                            mistakes__ = 
                                crate::json::Field(&mut map_).or_default::<::std::option::Option<crate::json::Number<_>>>()?.map(|x| x.0)
                            ;
                        }
                        GeneratedField::Blunders => {
                            if blunders__.is_some() {
                                return Err(serde::de::Error::duplicate_field("blunders"));
                            }
                            blunders__ = 
                                crate::json::Field(&mut map_).or_default::<::std::option::Option<crate::json::Number<_>>>()?.map(|x| x.0)
                            ;
                        }
                    }
                }
                Ok(PlayerSummary {
                    turns: turns__,
                    accuracy: accuracy__,
                    mean_win_loss: mean_win_loss__,
                    mean_points_loss: mean_points_loss__,
                    inaccuracies: inaccuracies__,
                    mistakes: mistakes__,
                    blunders: blunders__,
                })
            }
        }
        deserializer.deserialize_struct("sixfold.v1.PlayerSummary", FIELDS, GeneratedVisitor)
    }
}
impl serde::Serialize for ReadTextRequest {
    #[allow(deprecated)]
    fn serialize<S>(&self, serializer: S) -> std::result::Result<S::Ok, S::Error>
    where
        S: serde::Serializer,
    {
        use serde::ser::SerializeStruct;
        let mut len = 0;
        if !self.content.is_empty() {
            len += 1;
        }
        let mut struct_ser = serializer.serialize_struct("sixfold.v1.ReadTextRequest", len)?;
        if !self.content.is_empty() {
            #[allow(clippy::needless_borrow)]
            #[allow(clippy::needless_borrows_for_generic_args)]
            struct_ser.serialize_field("content", pbjson::private::base64::encode(&self.content).as_str())?;
        }
        struct_ser.end()
    }
}
impl<'de> serde::Deserialize<'de> for ReadTextRequest {
    #[allow(deprecated)]
    fn deserialize<D>(deserializer: D) -> std::result::Result<Self, D::Error>
    where
        D: serde::Deserializer<'de>,
    {
        const FIELDS: &[&str] = &[
            "content",
        ];

        #[allow(clippy::enum_variant_names)]
        enum GeneratedField {
            Content,
        }
        impl<'de> serde::Deserialize<'de> for GeneratedField {
            fn deserialize<D>(deserializer: D) -> std::result::Result<GeneratedField, D::Error>
            where
                D: serde::Deserializer<'de>,
            {
                struct GeneratedVisitor;

                impl serde::de::Visitor<'_> for GeneratedVisitor {
                    type Value = GeneratedField;

                    fn expecting(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                        write!(formatter, "expected one of: {:?}", &FIELDS)
                    }

                    #[allow(unused_variables)]
                    fn visit_str<E>(self, value: &str) -> std::result::Result<GeneratedField, E>
                    where
                        E: serde::de::Error,
                    {
                        match value {
                            "content" => Ok(GeneratedField::Content),
                            _ => Err(serde::de::Error::unknown_field(value, FIELDS)),
                        }
                    }
                }
                deserializer.deserialize_identifier(GeneratedVisitor)
            }
        }
        struct GeneratedVisitor;
        impl<'de> serde::de::Visitor<'de> for GeneratedVisitor {
            type Value = ReadTextRequest;

            fn expecting(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                formatter.write_str("struct sixfold.v1.ReadTextRequest")
            }

            fn visit_map<V>(self, mut map_: V) -> std::result::Result<ReadTextRequest, V::Error>
                where
                    V: serde::de::MapAccess<'de>,
            {
                let mut content__ = None;
                while let Some(k) = map_.next_key()? {
                    match k {
                        GeneratedField::Content => {
                            if content__.is_some() {
                                return Err(serde::de::Error::duplicate_field("content"));
                            }
                            content__ = 
                                Some(crate::json::Field(&mut map_).or_default::<crate::json::Base64<_>>()?.0)
                            ;
                        }
                    }
                }
                Ok(ReadTextRequest {
                    content: content__.unwrap_or_default(),
                })
            }
        }
        deserializer.deserialize_struct("sixfold.v1.ReadTextRequest", FIELDS, GeneratedVisitor)
    }
}
impl serde::Serialize for ReadTextResponse {
    #[allow(deprecated)]
    fn serialize<S>(&self, serializer: S) -> std::result::Result<S::Ok, S::Error>
    where
        S: serde::Serializer,
    {
        use serde::ser::SerializeStruct;
        let mut len = 0;
        if !self.text.is_empty() {
            len += 1;
        }
        let mut struct_ser = serializer.serialize_struct("sixfold.v1.ReadTextResponse", len)?;
        if !self.text.is_empty() {
            struct_ser.serialize_field("text", &self.text)?;
        }
        struct_ser.end()
    }
}
impl<'de> serde::Deserialize<'de> for ReadTextResponse {
    #[allow(deprecated)]
    fn deserialize<D>(deserializer: D) -> std::result::Result<Self, D::Error>
    where
        D: serde::Deserializer<'de>,
    {
        const FIELDS: &[&str] = &[
            "text",
        ];

        #[allow(clippy::enum_variant_names)]
        enum GeneratedField {
            Text,
        }
        impl<'de> serde::Deserialize<'de> for GeneratedField {
            fn deserialize<D>(deserializer: D) -> std::result::Result<GeneratedField, D::Error>
            where
                D: serde::Deserializer<'de>,
            {
                struct GeneratedVisitor;

                impl serde::de::Visitor<'_> for GeneratedVisitor {
                    type Value = GeneratedField;

                    fn expecting(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                        write!(formatter, "expected one of: {:?}", &FIELDS)
                    }

                    #[allow(unused_variables)]
                    fn visit_str<E>(self, value: &str) -> std::result::Result<GeneratedField, E>
                    where
                        E: serde::de::Error,
                    {
                        match value {
                            "text" => Ok(GeneratedField::Text),
                            _ => Err(serde::de::Error::unknown_field(value, FIELDS)),
                        }
                    }
                }
                deserializer.deserialize_identifier(GeneratedVisitor)
            }
        }
        struct GeneratedVisitor;
        impl<'de> serde::de::Visitor<'de> for GeneratedVisitor {
            type Value = ReadTextResponse;

            fn expecting(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                formatter.write_str("struct sixfold.v1.ReadTextResponse")
            }

            fn visit_map<V>(self, mut map_: V) -> std::result::Result<ReadTextResponse, V::Error>
                where
                    V: serde::de::MapAccess<'de>,
            {
                let mut text__ = None;
                while let Some(k) = map_.next_key()? {
                    match k {
                        GeneratedField::Text => {
                            if text__.is_some() {
                                return Err(serde::de::Error::duplicate_field("text"));
                            }
                            text__ = Some(crate::json::Field(&mut map_).or_default()?);
                        }
                    }
                }
                Ok(ReadTextResponse {
                    text: text__.unwrap_or_default(),
                })
            }
        }
        deserializer.deserialize_struct("sixfold.v1.ReadTextResponse", FIELDS, GeneratedVisitor)
    }
}
impl serde::Serialize for Record {
    #[allow(deprecated)]
    fn serialize<S>(&self, serializer: S) -> std::result::Result<S::Ok, S::Error>
    where
        S: serde::Serializer,
    {
        use serde::ser::SerializeStruct;
        let mut len = 0;
        if !self.tags.is_empty() {
            len += 1;
        }
        if self.start.is_some() {
            len += 1;
        }
        if !self.comment.is_empty() {
            len += 1;
        }
        if !self.moves.is_empty() {
            len += 1;
        }
        if self.result != 0 {
            len += 1;
        }
        if !self.first_player.is_empty() {
            len += 1;
        }
        if !self.second_player.is_empty() {
            len += 1;
        }
        if !self.main_line.is_empty() {
            len += 1;
        }
        if !self.review.is_empty() {
            len += 1;
        }
        if !self.notes.is_empty() {
            len += 1;
        }
        let mut struct_ser = serializer.serialize_struct("sixfold.v1.Record", len)?;
        if !self.tags.is_empty() {
            struct_ser.serialize_field("tags", &self.tags)?;
        }
        if let Some(v) = self.start.as_ref() {
            struct_ser.serialize_field("start", v)?;
        }
        if !self.comment.is_empty() {
            struct_ser.serialize_field("comment", &self.comment)?;
        }
        if !self.moves.is_empty() {
            struct_ser.serialize_field("moves", &self.moves)?;
        }
        if self.result != 0 {
            let v = Outcome::try_from(self.result)
                .map_err(|_| serde::ser::Error::custom(format!("Invalid variant {}", self.result)))?;
            struct_ser.serialize_field("result", &v)?;
        }
        if !self.first_player.is_empty() {
            struct_ser.serialize_field("firstPlayer", &self.first_player)?;
        }
        if !self.second_player.is_empty() {
            struct_ser.serialize_field("secondPlayer", &self.second_player)?;
        }
        if !self.main_line.is_empty() {
            struct_ser.serialize_field("mainLine", &self.main_line)?;
        }
        if !self.review.is_empty() {
            struct_ser.serialize_field("review", &self.review)?;
        }
        if !self.notes.is_empty() {
            struct_ser.serialize_field("notes", &self.notes)?;
        }
        struct_ser.end()
    }
}
impl<'de> serde::Deserialize<'de> for Record {
    #[allow(deprecated)]
    fn deserialize<D>(deserializer: D) -> std::result::Result<Self, D::Error>
    where
        D: serde::Deserializer<'de>,
    {
        const FIELDS: &[&str] = &[
            "tags",
            "start",
            "comment",
            "moves",
            "result",
            "first_player",
            "firstPlayer",
            "second_player",
            "secondPlayer",
            "main_line",
            "mainLine",
            "review",
            "notes",
        ];

        #[allow(clippy::enum_variant_names)]
        enum GeneratedField {
            Tags,
            Start,
            Comment,
            Moves,
            Result,
            FirstPlayer,
            SecondPlayer,
            MainLine,
            Review,
            Notes,
        }
        impl<'de> serde::Deserialize<'de> for GeneratedField {
            fn deserialize<D>(deserializer: D) -> std::result::Result<GeneratedField, D::Error>
            where
                D: serde::Deserializer<'de>,
            {
                struct GeneratedVisitor;

                impl serde::de::Visitor<'_> for GeneratedVisitor {
                    type Value = GeneratedField;

                    fn expecting(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                        write!(formatter, "expected one of: {:?}", &FIELDS)
                    }

                    #[allow(unused_variables)]
                    fn visit_str<E>(self, value: &str) -> std::result::Result<GeneratedField, E>
                    where
                        E: serde::de::Error,
                    {
                        match value {
                            "tags" => Ok(GeneratedField::Tags),
                            "start" => Ok(GeneratedField::Start),
                            "comment" => Ok(GeneratedField::Comment),
                            "moves" => Ok(GeneratedField::Moves),
                            "result" => Ok(GeneratedField::Result),
                            "firstPlayer" | "first_player" => Ok(GeneratedField::FirstPlayer),
                            "secondPlayer" | "second_player" => Ok(GeneratedField::SecondPlayer),
                            "mainLine" | "main_line" => Ok(GeneratedField::MainLine),
                            "review" => Ok(GeneratedField::Review),
                            "notes" => Ok(GeneratedField::Notes),
                            _ => Err(serde::de::Error::unknown_field(value, FIELDS)),
                        }
                    }
                }
                deserializer.deserialize_identifier(GeneratedVisitor)
            }
        }
        struct GeneratedVisitor;
        impl<'de> serde::de::Visitor<'de> for GeneratedVisitor {
            type Value = Record;

            fn expecting(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                formatter.write_str("struct sixfold.v1.Record")
            }

            fn visit_map<V>(self, mut map_: V) -> std::result::Result<Record, V::Error>
                where
                    V: serde::de::MapAccess<'de>,
            {
                let mut tags__ = None;
                let mut start__ = None;
                let mut comment__ = None;
                let mut moves__ = None;
                let mut result__ = None;
                let mut first_player__ = None;
                let mut second_player__ = None;
                let mut main_line__ = None;
                let mut review__ = None;
                let mut notes__ = None;
                while let Some(k) = map_.next_key()? {
                    match k {
                        GeneratedField::Tags => {
                            if tags__.is_some() {
                                return Err(serde::de::Error::duplicate_field("tags"));
                            }
                            tags__ = Some(crate::json::Field(&mut map_).or_default()?);
                        }
                        GeneratedField::Start => {
                            if start__.is_some() {
                                return Err(serde::de::Error::duplicate_field("start"));
                            }
                            start__ = crate::json::Field(&mut map_).or_default()?;
                        }
                        GeneratedField::Comment => {
                            if comment__.is_some() {
                                return Err(serde::de::Error::duplicate_field("comment"));
                            }
                            comment__ = Some(crate::json::Field(&mut map_).or_default()?);
                        }
                        GeneratedField::Moves => {
                            if moves__.is_some() {
                                return Err(serde::de::Error::duplicate_field("moves"));
                            }
                            moves__ = Some(crate::json::Field(&mut map_).or_default()?);
                        }
                        GeneratedField::Result => {
                            if result__.is_some() {
                                return Err(serde::de::Error::duplicate_field("result"));
                            }
                            result__ = Some(crate::json::Field(&mut map_).or_default::<Outcome>()? as i32);
                        }
                        GeneratedField::FirstPlayer => {
                            if first_player__.is_some() {
                                return Err(serde::de::Error::duplicate_field("firstPlayer"));
                            }
                            first_player__ = Some(crate::json::Field(&mut map_).or_default()?);
                        }
                        GeneratedField::SecondPlayer => {
                            if second_player__.is_some() {
                                return Err(serde::de::Error::duplicate_field("secondPlayer"));
                            }
                            second_player__ = Some(crate::json::Field(&mut map_).or_default()?);
                        }
                        GeneratedField::MainLine => {
                            if main_line__.is_some() {
                                return Err(serde::de::Error::duplicate_field("mainLine"));
                            }
                            main_line__ = Some(crate::json::Field(&mut map_).or_default()?);
                        }
                        GeneratedField::Review => {
                            if review__.is_some() {
                                return Err(serde::de::Error::duplicate_field("review"));
                            }
                            review__ = Some(crate::json::Field(&mut map_).or_default()?);
                        }
                        GeneratedField::Notes => {
                            if notes__.is_some() {
                                return Err(serde::de::Error::duplicate_field("notes"));
                            }
                            notes__ = Some(crate::json::Field(&mut map_).or_default()?);
                        }
                    }
                }
                Ok(Record {
                    tags: tags__.unwrap_or_default(),
                    start: start__,
                    comment: comment__.unwrap_or_default(),
                    moves: moves__.unwrap_or_default(),
                    result: result__.unwrap_or_default(),
                    first_player: first_player__.unwrap_or_default(),
                    second_player: second_player__.unwrap_or_default(),
                    main_line: main_line__.unwrap_or_default(),
                    review: review__.unwrap_or_default(),
                    notes: notes__.unwrap_or_default(),
                })
            }
        }
        deserializer.deserialize_struct("sixfold.v1.Record", FIELDS, GeneratedVisitor)
    }
}
impl serde::Serialize for RecordMove {
    #[allow(deprecated)]
    fn serialize<S>(&self, serializer: S) -> std::result::Result<S::Ok, S::Error>
    where
        S: serde::Serializer,
    {
        use serde::ser::SerializeStruct;
        let mut len = 0;
        if self.parent.is_some() {
            len += 1;
        }
        if !self.r#move.is_empty() {
            len += 1;
        }
        if !self.comment.is_empty() {
            len += 1;
        }
        if !self.glyphs.is_empty() {
            len += 1;
        }
        let mut struct_ser = serializer.serialize_struct("sixfold.v1.RecordMove", len)?;
        if let Some(v) = self.parent.as_ref() {
            struct_ser.serialize_field("parent", v)?;
        }
        if !self.r#move.is_empty() {
            struct_ser.serialize_field("move", &self.r#move)?;
        }
        if !self.comment.is_empty() {
            struct_ser.serialize_field("comment", &self.comment)?;
        }
        if !self.glyphs.is_empty() {
            struct_ser.serialize_field("glyphs", &self.glyphs)?;
        }
        struct_ser.end()
    }
}
impl<'de> serde::Deserialize<'de> for RecordMove {
    #[allow(deprecated)]
    fn deserialize<D>(deserializer: D) -> std::result::Result<Self, D::Error>
    where
        D: serde::Deserializer<'de>,
    {
        const FIELDS: &[&str] = &[
            "parent",
            "move",
            "comment",
            "glyphs",
        ];

        #[allow(clippy::enum_variant_names)]
        enum GeneratedField {
            Parent,
            Move,
            Comment,
            Glyphs,
        }
        impl<'de> serde::Deserialize<'de> for GeneratedField {
            fn deserialize<D>(deserializer: D) -> std::result::Result<GeneratedField, D::Error>
            where
                D: serde::Deserializer<'de>,
            {
                struct GeneratedVisitor;

                impl serde::de::Visitor<'_> for GeneratedVisitor {
                    type Value = GeneratedField;

                    fn expecting(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                        write!(formatter, "expected one of: {:?}", &FIELDS)
                    }

                    #[allow(unused_variables)]
                    fn visit_str<E>(self, value: &str) -> std::result::Result<GeneratedField, E>
                    where
                        E: serde::de::Error,
                    {
                        match value {
                            "parent" => Ok(GeneratedField::Parent),
                            "move" => Ok(GeneratedField::Move),
                            "comment" => Ok(GeneratedField::Comment),
                            "glyphs" => Ok(GeneratedField::Glyphs),
                            _ => Err(serde::de::Error::unknown_field(value, FIELDS)),
                        }
                    }
                }
                deserializer.deserialize_identifier(GeneratedVisitor)
            }
        }
        struct GeneratedVisitor;
        impl<'de> serde::de::Visitor<'de> for GeneratedVisitor {
            type Value = RecordMove;

            fn expecting(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                formatter.write_str("struct sixfold.v1.RecordMove")
            }

            fn visit_map<V>(self, mut map_: V) -> std::result::Result<RecordMove, V::Error>
                where
                    V: serde::de::MapAccess<'de>,
            {
                let mut parent__ = None;
                let mut r#move__ = None;
                let mut comment__ = None;
                let mut glyphs__ = None;
                while let Some(k) = map_.next_key()? {
                    match k {
                        GeneratedField::Parent => {
                            if parent__.is_some() {
                                return Err(serde::de::Error::duplicate_field("parent"));
                            }
                            parent__ = 
                                crate::json::Field(&mut map_).or_default::<::std::option::Option<crate::json::Number<_>>>()?.map(|x| x.0)
                            ;
                        }
                        GeneratedField::Move => {
                            if r#move__.is_some() {
                                return Err(serde::de::Error::duplicate_field("move"));
                            }
                            r#move__ = Some(crate::json::Field(&mut map_).or_default()?);
                        }
                        GeneratedField::Comment => {
                            if comment__.is_some() {
                                return Err(serde::de::Error::duplicate_field("comment"));
                            }
                            comment__ = Some(crate::json::Field(&mut map_).or_default()?);
                        }
                        GeneratedField::Glyphs => {
                            if glyphs__.is_some() {
                                return Err(serde::de::Error::duplicate_field("glyphs"));
                            }
                            glyphs__ = 
                                Some(crate::json::Field(&mut map_).or_default::<Vec<crate::json::Number<_>>>()?
                                    .into_iter().map(|x| x.0).collect())
                            ;
                        }
                    }
                }
                Ok(RecordMove {
                    parent: parent__,
                    r#move: r#move__.unwrap_or_default(),
                    comment: comment__.unwrap_or_default(),
                    glyphs: glyphs__.unwrap_or_default(),
                })
            }
        }
        deserializer.deserialize_struct("sixfold.v1.RecordMove", FIELDS, GeneratedVisitor)
    }
}
impl serde::Serialize for RefusedGame {
    #[allow(deprecated)]
    fn serialize<S>(&self, serializer: S) -> std::result::Result<S::Ok, S::Error>
    where
        S: serde::Serializer,
    {
        use serde::ser::SerializeStruct;
        let mut len = 0;
        if self.number != 0 {
            len += 1;
        }
        if self.line != 0 {
            len += 1;
        }
        if self.error.is_some() {
            len += 1;
        }
        let mut struct_ser = serializer.serialize_struct("sixfold.v1.RefusedGame", len)?;
        if self.number != 0 {
            struct_ser.serialize_field("number", &self.number)?;
        }
        if self.line != 0 {
            struct_ser.serialize_field("line", &self.line)?;
        }
        if let Some(v) = self.error.as_ref() {
            struct_ser.serialize_field("error", v)?;
        }
        struct_ser.end()
    }
}
impl<'de> serde::Deserialize<'de> for RefusedGame {
    #[allow(deprecated)]
    fn deserialize<D>(deserializer: D) -> std::result::Result<Self, D::Error>
    where
        D: serde::Deserializer<'de>,
    {
        const FIELDS: &[&str] = &[
            "number",
            "line",
            "error",
        ];

        #[allow(clippy::enum_variant_names)]
        enum GeneratedField {
            Number,
            Line,
            Error,
        }
        impl<'de> serde::Deserialize<'de> for GeneratedField {
            fn deserialize<D>(deserializer: D) -> std::result::Result<GeneratedField, D::Error>
            where
                D: serde::Deserializer<'de>,
            {
                struct GeneratedVisitor;

                impl serde::de::Visitor<'_> for GeneratedVisitor {
                    type Value = GeneratedField;

                    fn expecting(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                        write!(formatter, "expected one of: {:?}", &FIELDS)
                    }

                    #[allow(unused_variables)]
                    fn visit_str<E>(self, value: &str) -> std::result::Result<GeneratedField, E>
                    where
                        E: serde::de::Error,
                    {
                        match value {
                            "number" => Ok(GeneratedField::Number),
                            "line" => Ok(GeneratedField::Line),
                            "error" => Ok(GeneratedField::Error),
                            _ => Err(serde::de::Error::unknown_field(value, FIELDS)),
                        }
                    }
                }
                deserializer.deserialize_identifier(GeneratedVisitor)
            }
        }
        struct GeneratedVisitor;
        impl<'de> serde::de::Visitor<'de> for GeneratedVisitor {
            type Value = RefusedGame;

            fn expecting(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                formatter.write_str("struct sixfold.v1.RefusedGame")
            }

            fn visit_map<V>(self, mut map_: V) -> std::result::Result<RefusedGame, V::Error>
                where
                    V: serde::de::MapAccess<'de>,
            {
                let mut number__ = None;
                let mut line__ = None;
                let mut error__ = None;
                while let Some(k) = map_.next_key()? {
                    match k {
                        GeneratedField::Number => {
                            if number__.is_some() {
                                return Err(serde::de::Error::duplicate_field("number"));
                            }
                            number__ = 
                                Some(crate::json::Field(&mut map_).or_default::<crate::json::Number<_>>()?.0)
                            ;
                        }
                        GeneratedField::Line => {
                            if line__.is_some() {
                                return Err(serde::de::Error::duplicate_field("line"));
                            }
                            line__ = 
                                Some(crate::json::Field(&mut map_).or_default::<crate::json::Number<_>>()?.0)
                            ;
                        }
                        GeneratedField::Error => {
                            if error__.is_some() {
                                return Err(serde::de::Error::duplicate_field("error"));
                            }
                            error__ = crate::json::Field(&mut map_).or_default()?;
                        }
                    }
                }
                Ok(RefusedGame {
                    number: number__.unwrap_or_default(),
                    line: line__.unwrap_or_default(),
                    error: error__,
                })
            }
        }
        deserializer.deserialize_struct("sixfold.v1.RefusedGame", FIELDS, GeneratedVisitor)
    }
}
impl serde::Serialize for RenderRequest {
    #[allow(deprecated)]
    fn serialize<S>(&self, serializer: S) -> std::result::Result<S::Ok, S::Error>
    where
        S: serde::Serializer,
    {
        use serde::ser::SerializeStruct;
        let mut len = 0;
        if self.setup.is_some() {
            len += 1;
        }
        if !self.marks.is_empty() {
            len += 1;
        }
        if !self.ownership.is_empty() {
            len += 1;
        }
        let mut struct_ser = serializer.serialize_struct("sixfold.v1.RenderRequest", len)?;
        if let Some(v) = self.setup.as_ref() {
            struct_ser.serialize_field("setup", v)?;
        }
        if !self.marks.is_empty() {
            struct_ser.serialize_field("marks", &self.marks)?;
        }
        if !self.ownership.is_empty() {
            struct_ser.serialize_field("ownership", &self.ownership)?;
        }
        struct_ser.end()
    }
}
impl<'de> serde::Deserialize<'de> for RenderRequest {
    #[allow(deprecated)]
    fn deserialize<D>(deserializer: D) -> std::result::Result<Self, D::Error>
    where
        D: serde::Deserializer<'de>,
    {
        const FIELDS: &[&str] = &[
            "setup",
            "marks",
            "ownership",
        ];

        #[allow(clippy::enum_variant_names)]
        enum GeneratedField {
            Setup,
            Marks,
            Ownership,
        }
        impl<'de> serde::Deserialize<'de> for GeneratedField {
            fn deserialize<D>(deserializer: D) -> std::result::Result<GeneratedField, D::Error>
            where
                D: serde::Deserializer<'de>,
            {
                struct GeneratedVisitor;

                impl serde::de::Visitor<'_> for GeneratedVisitor {
                    type Value = GeneratedField;

                    fn expecting(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                        write!(formatter, "expected one of: {:?}", &FIELDS)
                    }

                    #[allow(unused_variables)]
                    fn visit_str<E>(self, value: &str) -> std::result::Result<GeneratedField, E>
                    where
                        E: serde::de::Error,
                    {
                        match value {
                            "setup" => Ok(GeneratedField::Setup),
                            "marks" => Ok(GeneratedField::Marks),
                            "ownership" => Ok(GeneratedField::Ownership),
                            _ => Err(serde::de::Error::unknown_field(value, FIELDS)),
                        }
                    }
                }
                deserializer.deserialize_identifier(GeneratedVisitor)
            }
        }
        struct GeneratedVisitor;
        impl<'de> serde::de::Visitor<'de> for GeneratedVisitor {
            type Value = RenderRequest;

            fn expecting(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                formatter.write_str("struct sixfold.v1.RenderRequest")
            }

            fn visit_map<V>(self, mut map_: V) -> std::result::Result<RenderRequest, V::Error>
                where
                    V: serde::de::MapAccess<'de>,
            {
                let mut setup__ = None;
                let mut marks__ = None;
                let mut ownership__ = None;
                while let Some(k) = map_.next_key()? {
                    match k {
                        GeneratedField::Setup => {
                            if setup__.is_some() {
                                return Err(serde::de::Error::duplicate_field("setup"));
                            }
                            setup__ = crate::json::Field(&mut map_).or_default()?;
                        }
                        GeneratedField::Marks => {
                            if marks__.is_some() {
                                return Err(serde::de::Error::duplicate_field("marks"));
                            }
                            marks__ = Some(crate::json::Field(&mut map_).or_default()?);
                        }
                        GeneratedField::Ownership => {
                            if ownership__.is_some() {
                                return Err(serde::de::Error::duplicate_field("ownership"));
                            }
                            ownership__ = Some(crate::json::Field(&mut map_).or_default()?);
                        }
                    }
                }
                Ok(RenderRequest {
                    setup: setup__,
                    marks: marks__.unwrap_or_default(),
                    ownership: ownership__.unwrap_or_default(),
                })
            }
        }
        deserializer.deserialize_struct("sixfold.v1.RenderRequest", FIELDS, GeneratedVisitor)
    }
}
impl serde::Serialize for RenderResponse {
    #[allow(deprecated)]
    fn serialize<S>(&self, serializer: S) -> std::result::Result<S::Ok, S::Error>
    where
        S: serde::Serializer,
    {
        use serde::ser::SerializeStruct;
        let mut len = 0;
        if !self.svg.is_empty() {
            len += 1;
        }
        let mut struct_ser = serializer.serialize_struct("sixfold.v1.RenderResponse", len)?;
        if !self.svg.is_empty() {
            struct_ser.serialize_field("svg", &self.svg)?;
        }
        struct_ser.end()
    }
}
impl<'de> serde::Deserialize<'de> for RenderResponse {
    #[allow(deprecated)]
    fn deserialize<D>(deserializer: D) -> std::result::Result<Self, D::Error>
    where
        D: serde::Deserializer<'de>,
    {
        const FIELDS: &[&str] = &[
            "svg",
        ];

        #[allow(clippy::enum_variant_names)]
        enum GeneratedField {
            Svg,
        }
        impl<'de> serde::Deserialize<'de> for GeneratedField {
            fn deserialize<D>(deserializer: D) -> std::result::Result<GeneratedField, D::Error>
            where
                D: serde::Deserializer<'de>,
            {
                struct GeneratedVisitor;

                impl serde::de::Visitor<'_> for GeneratedVisitor {
                    type Value = GeneratedField;

                    fn expecting(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                        write!(formatter, "expected one of: {:?}", &FIELDS)
                    }

                    #[allow(unused_variables)]
                    fn visit_str<E>(self, value: &str) -> std::result::Result<GeneratedField, E>
                    where
                        E: serde::de::Error,
                    {
                        match value {
                            "svg" => Ok(GeneratedField::Svg),
                            _ => Err(serde::de::Error::unknown_field(value, FIELDS)),
                        }
                    }
                }
                deserializer.deserialize_identifier(GeneratedVisitor)
            }
        }
        struct GeneratedVisitor;
        impl<'de> serde::de::Visitor<'de> for GeneratedVisitor {
            type Value = RenderResponse;

            fn expecting(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                formatter.write_str("struct sixfold.v1.RenderResponse")
            }

            fn visit_map<V>(self, mut map_: V) -> std::result::Result<RenderResponse, V::Error>
                where
                    V: serde::de::MapAccess<'de>,
            {
                let mut svg__ = None;
                while let Some(k) = map_.next_key()? {
                    match k {
                        GeneratedField::Svg => {
                            if svg__.is_some() {
                                return Err(serde::de::Error::duplicate_field("svg"));
                            }
                            svg__ = Some(crate::json::Field(&mut map_).or_default()?);
                        }
                    }
                }
                Ok(RenderResponse {
                    svg: svg__.unwrap_or_default(),
                })
            }
        }
        deserializer.deserialize_struct("sixfold.v1.RenderResponse", FIELDS, GeneratedVisitor)
    }
}
impl serde::Serialize for ReviewGameRequest {
    #[allow(deprecated)]
    fn serialize<S>(&self, serializer: S) -> std::result::Result<S::Ok, S::Error>
    where
        S: serde::Serializer,
    {
        use serde::ser::SerializeStruct;
        let mut len = 0;
        if self.setup.is_some() {
            len += 1;
        }
        if self.limits.is_some() {
            len += 1;
        }
        if self.seed != 0 {
            len += 1;
        }
        if self.ply != 0 {
            len += 1;
        }
        if self.progress {
            len += 1;
        }
        let mut struct_ser = serializer.serialize_struct("sixfold.v1.ReviewGameRequest", len)?;
        if let Some(v) = self.setup.as_ref() {
            struct_ser.serialize_field("setup", v)?;
        }
        if let Some(v) = self.limits.as_ref() {
            struct_ser.serialize_field("limits", v)?;
        }
        if self.seed != 0 {
            #[allow(clippy::needless_borrow)]
            #[allow(clippy::needless_borrows_for_generic_args)]
            struct_ser.serialize_field("seed", ToString::to_string(&self.seed).as_str())?;
        }
        if self.ply != 0 {
            struct_ser.serialize_field("ply", &self.ply)?;
        }
        if self.progress {
            struct_ser.serialize_field("progress", &self.progress)?;
        }
        struct_ser.end()
    }
}
impl<'de> serde::Deserialize<'de> for ReviewGameRequest {
    #[allow(deprecated)]
    fn deserialize<D>(deserializer: D) -> std::result::Result<Self, D::Error>
    where
        D: serde::Deserializer<'de>,
    {
        const FIELDS: &[&str] = &[
            "setup",
            "limits",
            "seed",
            "ply",
            "progress",
        ];

        #[allow(clippy::enum_variant_names)]
        enum GeneratedField {
            Setup,
            Limits,
            Seed,
            Ply,
            Progress,
        }
        impl<'de> serde::Deserialize<'de> for GeneratedField {
            fn deserialize<D>(deserializer: D) -> std::result::Result<GeneratedField, D::Error>
            where
                D: serde::Deserializer<'de>,
            {
                struct GeneratedVisitor;

                impl serde::de::Visitor<'_> for GeneratedVisitor {
                    type Value = GeneratedField;

                    fn expecting(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                        write!(formatter, "expected one of: {:?}", &FIELDS)
                    }

                    #[allow(unused_variables)]
                    fn visit_str<E>(self, value: &str) -> std::result::Result<GeneratedField, E>
                    where
                        E: serde::de::Error,
                    {
                        match value {
                            "setup" => Ok(GeneratedField::Setup),
                            "limits" => Ok(GeneratedField::Limits),
                            "seed" => Ok(GeneratedField::Seed),
                            "ply" => Ok(GeneratedField::Ply),
                            "progress" => Ok(GeneratedField::Progress),
                            _ => Err(serde::de::Error::unknown_field(value, FIELDS)),
                        }
                    }
                }
                deserializer.deserialize_identifier(GeneratedVisitor)
            }
        }
        struct GeneratedVisitor;
        impl<'de> serde::de::Visitor<'de> for GeneratedVisitor {
            type Value = ReviewGameRequest;

            fn expecting(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                formatter.write_str("struct sixfold.v1.ReviewGameRequest")
            }

            fn visit_map<V>(self, mut map_: V) -> std::result::Result<ReviewGameRequest, V::Error>
                where
                    V: serde::de::MapAccess<'de>,
            {
                let mut setup__ = None;
                let mut limits__ = None;
                let mut seed__ = None;
                let mut ply__ = None;
                let mut progress__ = None;
                while let Some(k) = map_.next_key()? {
                    match k {
                        GeneratedField::Setup => {
                            if setup__.is_some() {
                                return Err(serde::de::Error::duplicate_field("setup"));
                            }
                            setup__ = crate::json::Field(&mut map_).or_default()?;
                        }
                        GeneratedField::Limits => {
                            if limits__.is_some() {
                                return Err(serde::de::Error::duplicate_field("limits"));
                            }
                            limits__ = crate::json::Field(&mut map_).or_default()?;
                        }
                        GeneratedField::Seed => {
                            if seed__.is_some() {
                                return Err(serde::de::Error::duplicate_field("seed"));
                            }
                            seed__ = 
                                Some(crate::json::Field(&mut map_).or_default::<crate::json::Number<_>>()?.0)
                            ;
                        }
                        GeneratedField::Ply => {
                            if ply__.is_some() {
                                return Err(serde::de::Error::duplicate_field("ply"));
                            }
                            ply__ = 
                                Some(crate::json::Field(&mut map_).or_default::<crate::json::Number<_>>()?.0)
                            ;
                        }
                        GeneratedField::Progress => {
                            if progress__.is_some() {
                                return Err(serde::de::Error::duplicate_field("progress"));
                            }
                            progress__ = Some(crate::json::Field(&mut map_).or_default()?);
                        }
                    }
                }
                Ok(ReviewGameRequest {
                    setup: setup__,
                    limits: limits__,
                    seed: seed__.unwrap_or_default(),
                    ply: ply__.unwrap_or_default(),
                    progress: progress__.unwrap_or_default(),
                })
            }
        }
        deserializer.deserialize_struct("sixfold.v1.ReviewGameRequest", FIELDS, GeneratedVisitor)
    }
}
impl serde::Serialize for ReviewGameResponse {
    #[allow(deprecated)]
    fn serialize<S>(&self, serializer: S) -> std::result::Result<S::Ok, S::Error>
    where
        S: serde::Serializer,
    {
        use serde::ser::SerializeStruct;
        let mut len = 0;
        if self.progress != 0 {
            len += 1;
        }
        if self.item.is_some() {
            len += 1;
        }
        let mut struct_ser = serializer.serialize_struct("sixfold.v1.ReviewGameResponse", len)?;
        if self.progress != 0 {
            struct_ser.serialize_field("progress", &self.progress)?;
        }
        if let Some(v) = self.item.as_ref() {
            match v {
                review_game_response::Item::Turn(v) => {
                    struct_ser.serialize_field("turn", v)?;
                }
                review_game_response::Item::Summary(v) => {
                    struct_ser.serialize_field("summary", v)?;
                }
            }
        }
        struct_ser.end()
    }
}
impl<'de> serde::Deserialize<'de> for ReviewGameResponse {
    #[allow(deprecated)]
    fn deserialize<D>(deserializer: D) -> std::result::Result<Self, D::Error>
    where
        D: serde::Deserializer<'de>,
    {
        const FIELDS: &[&str] = &[
            "progress",
            "turn",
            "summary",
        ];

        #[allow(clippy::enum_variant_names)]
        enum GeneratedField {
            Progress,
            Turn,
            Summary,
        }
        impl<'de> serde::Deserialize<'de> for GeneratedField {
            fn deserialize<D>(deserializer: D) -> std::result::Result<GeneratedField, D::Error>
            where
                D: serde::Deserializer<'de>,
            {
                struct GeneratedVisitor;

                impl serde::de::Visitor<'_> for GeneratedVisitor {
                    type Value = GeneratedField;

                    fn expecting(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                        write!(formatter, "expected one of: {:?}", &FIELDS)
                    }

                    #[allow(unused_variables)]
                    fn visit_str<E>(self, value: &str) -> std::result::Result<GeneratedField, E>
                    where
                        E: serde::de::Error,
                    {
                        match value {
                            "progress" => Ok(GeneratedField::Progress),
                            "turn" => Ok(GeneratedField::Turn),
                            "summary" => Ok(GeneratedField::Summary),
                            _ => Err(serde::de::Error::unknown_field(value, FIELDS)),
                        }
                    }
                }
                deserializer.deserialize_identifier(GeneratedVisitor)
            }
        }
        struct GeneratedVisitor;
        impl<'de> serde::de::Visitor<'de> for GeneratedVisitor {
            type Value = ReviewGameResponse;

            fn expecting(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                formatter.write_str("struct sixfold.v1.ReviewGameResponse")
            }

            fn visit_map<V>(self, mut map_: V) -> std::result::Result<ReviewGameResponse, V::Error>
                where
                    V: serde::de::MapAccess<'de>,
            {
                let mut progress__ = None;
                let mut item__ = None;
                while let Some(k) = map_.next_key()? {
                    match k {
                        GeneratedField::Progress => {
                            if progress__.is_some() {
                                return Err(serde::de::Error::duplicate_field("progress"));
                            }
                            progress__ = 
                                Some(crate::json::Field(&mut map_).or_default::<crate::json::Number<_>>()?.0)
                            ;
                        }
                        GeneratedField::Turn => {
                            if item__.is_some() {
                                return Err(serde::de::Error::duplicate_field("turn"));
                            }
                            item__ = crate::json::Field(&mut map_).or_default::<::std::option::Option<_>>()?.map(review_game_response::Item::Turn)
;
                        }
                        GeneratedField::Summary => {
                            if item__.is_some() {
                                return Err(serde::de::Error::duplicate_field("summary"));
                            }
                            item__ = crate::json::Field(&mut map_).or_default::<::std::option::Option<_>>()?.map(review_game_response::Item::Summary)
;
                        }
                    }
                }
                Ok(ReviewGameResponse {
                    progress: progress__.unwrap_or_default(),
                    item: item__,
                })
            }
        }
        deserializer.deserialize_struct("sixfold.v1.ReviewGameResponse", FIELDS, GeneratedVisitor)
    }
}
impl serde::Serialize for ReviewSummary {
    #[allow(deprecated)]
    fn serialize<S>(&self, serializer: S) -> std::result::Result<S::Ok, S::Error>
    where
        S: serde::Serializer,
    {
        use serde::ser::SerializeStruct;
        let mut len = 0;
        if !self.game.is_empty() {
            len += 1;
        }
        if self.first.is_some() {
            len += 1;
        }
        if self.second.is_some() {
            len += 1;
        }
        if !self.turning_points.is_empty() {
            len += 1;
        }
        if self.result != 0 {
            len += 1;
        }
        if !self.engine.is_empty() {
            len += 1;
        }
        let mut struct_ser = serializer.serialize_struct("sixfold.v1.ReviewSummary", len)?;
        if !self.game.is_empty() {
            struct_ser.serialize_field("game", &self.game)?;
        }
        if let Some(v) = self.first.as_ref() {
            struct_ser.serialize_field("first", v)?;
        }
        if let Some(v) = self.second.as_ref() {
            struct_ser.serialize_field("second", v)?;
        }
        if !self.turning_points.is_empty() {
            struct_ser.serialize_field("turningPoints", &self.turning_points)?;
        }
        if self.result != 0 {
            let v = Outcome::try_from(self.result)
                .map_err(|_| serde::ser::Error::custom(format!("Invalid variant {}", self.result)))?;
            struct_ser.serialize_field("result", &v)?;
        }
        if !self.engine.is_empty() {
            struct_ser.serialize_field("engine", &self.engine)?;
        }
        struct_ser.end()
    }
}
impl<'de> serde::Deserialize<'de> for ReviewSummary {
    #[allow(deprecated)]
    fn deserialize<D>(deserializer: D) -> std::result::Result<Self, D::Error>
    where
        D: serde::Deserializer<'de>,
    {
        const FIELDS: &[&str] = &[
            "game",
            "first",
            "second",
            "turning_points",
            "turningPoints",
            "result",
            "engine",
        ];

        #[allow(clippy::enum_variant_names)]
        enum GeneratedField {
            Game,
            First,
            Second,
            TurningPoints,
            Result,
            Engine,
        }
        impl<'de> serde::Deserialize<'de> for GeneratedField {
            fn deserialize<D>(deserializer: D) -> std::result::Result<GeneratedField, D::Error>
            where
                D: serde::Deserializer<'de>,
            {
                struct GeneratedVisitor;

                impl serde::de::Visitor<'_> for GeneratedVisitor {
                    type Value = GeneratedField;

                    fn expecting(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                        write!(formatter, "expected one of: {:?}", &FIELDS)
                    }

                    #[allow(unused_variables)]
                    fn visit_str<E>(self, value: &str) -> std::result::Result<GeneratedField, E>
                    where
                        E: serde::de::Error,
                    {
                        match value {
                            "game" => Ok(GeneratedField::Game),
                            "first" => Ok(GeneratedField::First),
                            "second" => Ok(GeneratedField::Second),
                            "turningPoints" | "turning_points" => Ok(GeneratedField::TurningPoints),
                            "result" => Ok(GeneratedField::Result),
                            "engine" => Ok(GeneratedField::Engine),
                            _ => Err(serde::de::Error::unknown_field(value, FIELDS)),
                        }
                    }
                }
                deserializer.deserialize_identifier(GeneratedVisitor)
            }
        }
        struct GeneratedVisitor;
        impl<'de> serde::de::Visitor<'de> for GeneratedVisitor {
            type Value = ReviewSummary;

            fn expecting(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                formatter.write_str("struct sixfold.v1.ReviewSummary")
            }

            fn visit_map<V>(self, mut map_: V) -> std::result::Result<ReviewSummary, V::Error>
                where
                    V: serde::de::MapAccess<'de>,
            {
                let mut game__ = None;
                let mut first__ = None;
                let mut second__ = None;
                let mut turning_points__ = None;
                let mut result__ = None;
                let mut engine__ = None;
                while let Some(k) = map_.next_key()? {
                    match k {
                        GeneratedField::Game => {
                            if game__.is_some() {
                                return Err(serde::de::Error::duplicate_field("game"));
                            }
                            game__ = Some(crate::json::Field(&mut map_).or_default()?);
                        }
                        GeneratedField::First => {
                            if first__.is_some() {
                                return Err(serde::de::Error::duplicate_field("first"));
                            }
                            first__ = crate::json::Field(&mut map_).or_default()?;
                        }
                        GeneratedField::Second => {
                            if second__.is_some() {
                                return Err(serde::de::Error::duplicate_field("second"));
                            }
                            second__ = crate::json::Field(&mut map_).or_default()?;
                        }
                        GeneratedField::TurningPoints => {
                            if turning_points__.is_some() {
                                return Err(serde::de::Error::duplicate_field("turningPoints"));
                            }
                            turning_points__ = 
                                Some(crate::json::Field(&mut map_).or_default::<Vec<crate::json::Number<_>>>()?
                                    .into_iter().map(|x| x.0).collect())
                            ;
                        }
                        GeneratedField::Result => {
                            if result__.is_some() {
                                return Err(serde::de::Error::duplicate_field("result"));
                            }
                            result__ = Some(crate::json::Field(&mut map_).or_default::<Outcome>()? as i32);
                        }
                        GeneratedField::Engine => {
                            if engine__.is_some() {
                                return Err(serde::de::Error::duplicate_field("engine"));
                            }
                            engine__ = Some(crate::json::Field(&mut map_).or_default()?);
                        }
                    }
                }
                Ok(ReviewSummary {
                    game: game__.unwrap_or_default(),
                    first: first__,
                    second: second__,
                    turning_points: turning_points__.unwrap_or_default(),
                    result: result__.unwrap_or_default(),
                    engine: engine__.unwrap_or_default(),
                })
            }
        }
        deserializer.deserialize_struct("sixfold.v1.ReviewSummary", FIELDS, GeneratedVisitor)
    }
}
impl serde::Serialize for Row {
    #[allow(deprecated)]
    fn serialize<S>(&self, serializer: S) -> std::result::Result<S::Ok, S::Error>
    where
        S: serde::Serializer,
    {
        use serde::ser::SerializeStruct;
        let mut len = 0;
        if self.line != 0 {
            len += 1;
        }
        if !self.values.is_empty() {
            len += 1;
        }
        if self.error.is_some() {
            len += 1;
        }
        let mut struct_ser = serializer.serialize_struct("sixfold.v1.Row", len)?;
        if self.line != 0 {
            #[allow(clippy::needless_borrow)]
            #[allow(clippy::needless_borrows_for_generic_args)]
            struct_ser.serialize_field("line", ToString::to_string(&self.line).as_str())?;
        }
        if !self.values.is_empty() {
            struct_ser.serialize_field("values", &self.values)?;
        }
        if let Some(v) = self.error.as_ref() {
            struct_ser.serialize_field("error", v)?;
        }
        struct_ser.end()
    }
}
impl<'de> serde::Deserialize<'de> for Row {
    #[allow(deprecated)]
    fn deserialize<D>(deserializer: D) -> std::result::Result<Self, D::Error>
    where
        D: serde::Deserializer<'de>,
    {
        const FIELDS: &[&str] = &[
            "line",
            "values",
            "error",
        ];

        #[allow(clippy::enum_variant_names)]
        enum GeneratedField {
            Line,
            Values,
            Error,
        }
        impl<'de> serde::Deserialize<'de> for GeneratedField {
            fn deserialize<D>(deserializer: D) -> std::result::Result<GeneratedField, D::Error>
            where
                D: serde::Deserializer<'de>,
            {
                struct GeneratedVisitor;

                impl serde::de::Visitor<'_> for GeneratedVisitor {
                    type Value = GeneratedField;

                    fn expecting(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                        write!(formatter, "expected one of: {:?}", &FIELDS)
                    }

                    #[allow(unused_variables)]
                    fn visit_str<E>(self, value: &str) -> std::result::Result<GeneratedField, E>
                    where
                        E: serde::de::Error,
                    {
                        match value {
                            "line" => Ok(GeneratedField::Line),
                            "values" => Ok(GeneratedField::Values),
                            "error" => Ok(GeneratedField::Error),
                            _ => Err(serde::de::Error::unknown_field(value, FIELDS)),
                        }
                    }
                }
                deserializer.deserialize_identifier(GeneratedVisitor)
            }
        }
        struct GeneratedVisitor;
        impl<'de> serde::de::Visitor<'de> for GeneratedVisitor {
            type Value = Row;

            fn expecting(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                formatter.write_str("struct sixfold.v1.Row")
            }

            fn visit_map<V>(self, mut map_: V) -> std::result::Result<Row, V::Error>
                where
                    V: serde::de::MapAccess<'de>,
            {
                let mut line__ = None;
                let mut values__ = None;
                let mut error__ = None;
                while let Some(k) = map_.next_key()? {
                    match k {
                        GeneratedField::Line => {
                            if line__.is_some() {
                                return Err(serde::de::Error::duplicate_field("line"));
                            }
                            line__ = 
                                Some(crate::json::Field(&mut map_).or_default::<crate::json::Number<_>>()?.0)
                            ;
                        }
                        GeneratedField::Values => {
                            if values__.is_some() {
                                return Err(serde::de::Error::duplicate_field("values"));
                            }
                            values__ = Some(crate::json::Field(&mut map_).or_default()?);
                        }
                        GeneratedField::Error => {
                            if error__.is_some() {
                                return Err(serde::de::Error::duplicate_field("error"));
                            }
                            error__ = crate::json::Field(&mut map_).or_default()?;
                        }
                    }
                }
                Ok(Row {
                    line: line__.unwrap_or_default(),
                    values: values__.unwrap_or_default(),
                    error: error__,
                })
            }
        }
        deserializer.deserialize_struct("sixfold.v1.Row", FIELDS, GeneratedVisitor)
    }
}
impl serde::Serialize for RowValue {
    #[allow(deprecated)]
    fn serialize<S>(&self, serializer: S) -> std::result::Result<S::Ok, S::Error>
    where
        S: serde::Serializer,
    {
        use serde::ser::SerializeStruct;
        let mut len = 0;
        if !self.column.is_empty() {
            len += 1;
        }
        if !self.json.is_empty() {
            len += 1;
        }
        let mut struct_ser = serializer.serialize_struct("sixfold.v1.RowValue", len)?;
        if !self.column.is_empty() {
            struct_ser.serialize_field("column", &self.column)?;
        }
        if !self.json.is_empty() {
            struct_ser.serialize_field("json", &self.json)?;
        }
        struct_ser.end()
    }
}
impl<'de> serde::Deserialize<'de> for RowValue {
    #[allow(deprecated)]
    fn deserialize<D>(deserializer: D) -> std::result::Result<Self, D::Error>
    where
        D: serde::Deserializer<'de>,
    {
        const FIELDS: &[&str] = &[
            "column",
            "json",
        ];

        #[allow(clippy::enum_variant_names)]
        enum GeneratedField {
            Column,
            Json,
        }
        impl<'de> serde::Deserialize<'de> for GeneratedField {
            fn deserialize<D>(deserializer: D) -> std::result::Result<GeneratedField, D::Error>
            where
                D: serde::Deserializer<'de>,
            {
                struct GeneratedVisitor;

                impl serde::de::Visitor<'_> for GeneratedVisitor {
                    type Value = GeneratedField;

                    fn expecting(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                        write!(formatter, "expected one of: {:?}", &FIELDS)
                    }

                    #[allow(unused_variables)]
                    fn visit_str<E>(self, value: &str) -> std::result::Result<GeneratedField, E>
                    where
                        E: serde::de::Error,
                    {
                        match value {
                            "column" => Ok(GeneratedField::Column),
                            "json" => Ok(GeneratedField::Json),
                            _ => Err(serde::de::Error::unknown_field(value, FIELDS)),
                        }
                    }
                }
                deserializer.deserialize_identifier(GeneratedVisitor)
            }
        }
        struct GeneratedVisitor;
        impl<'de> serde::de::Visitor<'de> for GeneratedVisitor {
            type Value = RowValue;

            fn expecting(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                formatter.write_str("struct sixfold.v1.RowValue")
            }

            fn visit_map<V>(self, mut map_: V) -> std::result::Result<RowValue, V::Error>
                where
                    V: serde::de::MapAccess<'de>,
            {
                let mut column__ = None;
                let mut json__ = None;
                while let Some(k) = map_.next_key()? {
                    match k {
                        GeneratedField::Column => {
                            if column__.is_some() {
                                return Err(serde::de::Error::duplicate_field("column"));
                            }
                            column__ = Some(crate::json::Field(&mut map_).or_default()?);
                        }
                        GeneratedField::Json => {
                            if json__.is_some() {
                                return Err(serde::de::Error::duplicate_field("json"));
                            }
                            json__ = Some(crate::json::Field(&mut map_).or_default()?);
                        }
                    }
                }
                Ok(RowValue {
                    column: column__.unwrap_or_default(),
                    json: json__.unwrap_or_default(),
                })
            }
        }
        deserializer.deserialize_struct("sixfold.v1.RowValue", FIELDS, GeneratedVisitor)
    }
}
impl serde::Serialize for Setup {
    #[allow(deprecated)]
    fn serialize<S>(&self, serializer: S) -> std::result::Result<S::Ok, S::Error>
    where
        S: serde::Serializer,
    {
        use serde::ser::SerializeStruct;
        let mut len = 0;
        if !self.game.is_empty() {
            len += 1;
        }
        if !self.position.is_empty() {
            len += 1;
        }
        if !self.moves.is_empty() {
            len += 1;
        }
        if !self.turn.is_empty() {
            len += 1;
        }
        if self.size != 0 {
            len += 1;
        }
        if self.penalty != 0 {
            len += 1;
        }
        if !self.layout.is_empty() {
            len += 1;
        }
        if !self.blocked.is_empty() {
            len += 1;
        }
        if !self.balance.is_empty() {
            len += 1;
        }
        if !self.pending.is_empty() {
            len += 1;
        }
        if !self.notation.is_empty() {
            len += 1;
        }
        if !self.holes.is_empty() {
            len += 1;
        }
        let mut struct_ser = serializer.serialize_struct("sixfold.v1.Setup", len)?;
        if !self.game.is_empty() {
            struct_ser.serialize_field("game", &self.game)?;
        }
        if !self.position.is_empty() {
            struct_ser.serialize_field("position", &self.position)?;
        }
        if !self.moves.is_empty() {
            struct_ser.serialize_field("moves", &self.moves)?;
        }
        if !self.turn.is_empty() {
            struct_ser.serialize_field("turn", &self.turn)?;
        }
        if self.size != 0 {
            struct_ser.serialize_field("size", &self.size)?;
        }
        if self.penalty != 0 {
            struct_ser.serialize_field("penalty", &self.penalty)?;
        }
        if !self.layout.is_empty() {
            struct_ser.serialize_field("layout", &self.layout)?;
        }
        if !self.blocked.is_empty() {
            struct_ser.serialize_field("blocked", &self.blocked)?;
        }
        if !self.balance.is_empty() {
            struct_ser.serialize_field("balance", &self.balance)?;
        }
        if !self.pending.is_empty() {
            struct_ser.serialize_field("pending", &self.pending)?;
        }
        if !self.notation.is_empty() {
            struct_ser.serialize_field("notation", &self.notation)?;
        }
        if !self.holes.is_empty() {
            struct_ser.serialize_field("holes", &self.holes)?;
        }
        struct_ser.end()
    }
}
impl<'de> serde::Deserialize<'de> for Setup {
    #[allow(deprecated)]
    fn deserialize<D>(deserializer: D) -> std::result::Result<Self, D::Error>
    where
        D: serde::Deserializer<'de>,
    {
        const FIELDS: &[&str] = &[
            "game",
            "position",
            "moves",
            "turn",
            "size",
            "penalty",
            "layout",
            "blocked",
            "balance",
            "pending",
            "notation",
            "holes",
        ];

        #[allow(clippy::enum_variant_names)]
        enum GeneratedField {
            Game,
            Position,
            Moves,
            Turn,
            Size,
            Penalty,
            Layout,
            Blocked,
            Balance,
            Pending,
            Notation,
            Holes,
        }
        impl<'de> serde::Deserialize<'de> for GeneratedField {
            fn deserialize<D>(deserializer: D) -> std::result::Result<GeneratedField, D::Error>
            where
                D: serde::Deserializer<'de>,
            {
                struct GeneratedVisitor;

                impl serde::de::Visitor<'_> for GeneratedVisitor {
                    type Value = GeneratedField;

                    fn expecting(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                        write!(formatter, "expected one of: {:?}", &FIELDS)
                    }

                    #[allow(unused_variables)]
                    fn visit_str<E>(self, value: &str) -> std::result::Result<GeneratedField, E>
                    where
                        E: serde::de::Error,
                    {
                        match value {
                            "game" => Ok(GeneratedField::Game),
                            "position" => Ok(GeneratedField::Position),
                            "moves" => Ok(GeneratedField::Moves),
                            "turn" => Ok(GeneratedField::Turn),
                            "size" => Ok(GeneratedField::Size),
                            "penalty" => Ok(GeneratedField::Penalty),
                            "layout" => Ok(GeneratedField::Layout),
                            "blocked" => Ok(GeneratedField::Blocked),
                            "balance" => Ok(GeneratedField::Balance),
                            "pending" => Ok(GeneratedField::Pending),
                            "notation" => Ok(GeneratedField::Notation),
                            "holes" => Ok(GeneratedField::Holes),
                            _ => Err(serde::de::Error::unknown_field(value, FIELDS)),
                        }
                    }
                }
                deserializer.deserialize_identifier(GeneratedVisitor)
            }
        }
        struct GeneratedVisitor;
        impl<'de> serde::de::Visitor<'de> for GeneratedVisitor {
            type Value = Setup;

            fn expecting(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                formatter.write_str("struct sixfold.v1.Setup")
            }

            fn visit_map<V>(self, mut map_: V) -> std::result::Result<Setup, V::Error>
                where
                    V: serde::de::MapAccess<'de>,
            {
                let mut game__ = None;
                let mut position__ = None;
                let mut moves__ = None;
                let mut turn__ = None;
                let mut size__ = None;
                let mut penalty__ = None;
                let mut layout__ = None;
                let mut blocked__ = None;
                let mut balance__ = None;
                let mut pending__ = None;
                let mut notation__ = None;
                let mut holes__ = None;
                while let Some(k) = map_.next_key()? {
                    match k {
                        GeneratedField::Game => {
                            if game__.is_some() {
                                return Err(serde::de::Error::duplicate_field("game"));
                            }
                            game__ = Some(crate::json::Field(&mut map_).or_default()?);
                        }
                        GeneratedField::Position => {
                            if position__.is_some() {
                                return Err(serde::de::Error::duplicate_field("position"));
                            }
                            position__ = Some(crate::json::Field(&mut map_).or_default()?);
                        }
                        GeneratedField::Moves => {
                            if moves__.is_some() {
                                return Err(serde::de::Error::duplicate_field("moves"));
                            }
                            moves__ = Some(crate::json::Field(&mut map_).or_default()?);
                        }
                        GeneratedField::Turn => {
                            if turn__.is_some() {
                                return Err(serde::de::Error::duplicate_field("turn"));
                            }
                            turn__ = Some(crate::json::Field(&mut map_).or_default()?);
                        }
                        GeneratedField::Size => {
                            if size__.is_some() {
                                return Err(serde::de::Error::duplicate_field("size"));
                            }
                            size__ = 
                                Some(crate::json::Field(&mut map_).or_default::<crate::json::Number<_>>()?.0)
                            ;
                        }
                        GeneratedField::Penalty => {
                            if penalty__.is_some() {
                                return Err(serde::de::Error::duplicate_field("penalty"));
                            }
                            penalty__ = 
                                Some(crate::json::Field(&mut map_).or_default::<crate::json::Number<_>>()?.0)
                            ;
                        }
                        GeneratedField::Layout => {
                            if layout__.is_some() {
                                return Err(serde::de::Error::duplicate_field("layout"));
                            }
                            layout__ = Some(crate::json::Field(&mut map_).or_default()?);
                        }
                        GeneratedField::Blocked => {
                            if blocked__.is_some() {
                                return Err(serde::de::Error::duplicate_field("blocked"));
                            }
                            blocked__ = Some(crate::json::Field(&mut map_).or_default()?);
                        }
                        GeneratedField::Balance => {
                            if balance__.is_some() {
                                return Err(serde::de::Error::duplicate_field("balance"));
                            }
                            balance__ = Some(crate::json::Field(&mut map_).or_default()?);
                        }
                        GeneratedField::Pending => {
                            if pending__.is_some() {
                                return Err(serde::de::Error::duplicate_field("pending"));
                            }
                            pending__ = Some(crate::json::Field(&mut map_).or_default()?);
                        }
                        GeneratedField::Notation => {
                            if notation__.is_some() {
                                return Err(serde::de::Error::duplicate_field("notation"));
                            }
                            notation__ = Some(crate::json::Field(&mut map_).or_default()?);
                        }
                        GeneratedField::Holes => {
                            if holes__.is_some() {
                                return Err(serde::de::Error::duplicate_field("holes"));
                            }
                            holes__ = Some(crate::json::Field(&mut map_).or_default()?);
                        }
                    }
                }
                Ok(Setup {
                    game: game__.unwrap_or_default(),
                    position: position__.unwrap_or_default(),
                    moves: moves__.unwrap_or_default(),
                    turn: turn__.unwrap_or_default(),
                    size: size__.unwrap_or_default(),
                    penalty: penalty__.unwrap_or_default(),
                    layout: layout__.unwrap_or_default(),
                    blocked: blocked__.unwrap_or_default(),
                    balance: balance__.unwrap_or_default(),
                    pending: pending__.unwrap_or_default(),
                    notation: notation__.unwrap_or_default(),
                    holes: holes__.unwrap_or_default(),
                })
            }
        }
        deserializer.deserialize_struct("sixfold.v1.Setup", FIELDS, GeneratedVisitor)
    }
}
impl serde::Serialize for Side {
    #[allow(deprecated)]
    fn serialize<S>(&self, serializer: S) -> std::result::Result<S::Ok, S::Error>
    where
        S: serde::Serializer,
    {
        let variant = match self {
            Self::Unspecified => "SIDE_UNSPECIFIED",
            Self::First => "SIDE_FIRST",
            Self::Second => "SIDE_SECOND",
        };
        serializer.serialize_str(variant)
    }
}
impl<'de> serde::Deserialize<'de> for Side {
    #[allow(deprecated)]
    fn deserialize<D>(deserializer: D) -> std::result::Result<Self, D::Error>
    where
        D: serde::Deserializer<'de>,
    {
        const FIELDS: &[&str] = &[
            "SIDE_UNSPECIFIED",
            "SIDE_FIRST",
            "SIDE_SECOND",
        ];

        struct GeneratedVisitor;

        impl serde::de::Visitor<'_> for GeneratedVisitor {
            type Value = Side;

            fn expecting(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                write!(formatter, "expected one of: {:?}", &FIELDS)
            }

            fn visit_i64<E>(self, v: i64) -> std::result::Result<Self::Value, E>
            where
                E: serde::de::Error,
            {
                i32::try_from(v)
                    .ok()
                    .and_then(|x| x.try_into().ok())
                    .ok_or_else(|| {
                        serde::de::Error::invalid_value(serde::de::Unexpected::Signed(v), &self)
                    })
            }

            fn visit_u64<E>(self, v: u64) -> std::result::Result<Self::Value, E>
            where
                E: serde::de::Error,
            {
                i32::try_from(v)
                    .ok()
                    .and_then(|x| x.try_into().ok())
                    .ok_or_else(|| {
                        serde::de::Error::invalid_value(serde::de::Unexpected::Unsigned(v), &self)
                    })
            }

            fn visit_str<E>(self, value: &str) -> std::result::Result<Self::Value, E>
            where
                E: serde::de::Error,
            {
                match value {
                    "SIDE_UNSPECIFIED" => Ok(Side::Unspecified),
                    "SIDE_FIRST" => Ok(Side::First),
                    "SIDE_SECOND" => Ok(Side::Second),
                    _ => Err(serde::de::Error::unknown_variant(value, FIELDS)),
                }
            }
        }
        deserializer.deserialize_any(GeneratedVisitor)
    }
}
impl serde::Serialize for State {
    #[allow(deprecated)]
    fn serialize<S>(&self, serializer: S) -> std::result::Result<S::Ok, S::Error>
    where
        S: serde::Serializer,
    {
        use serde::ser::SerializeStruct;
        let mut len = 0;
        if !self.game.is_empty() {
            len += 1;
        }
        if !self.position.is_empty() {
            len += 1;
        }
        if !self.turn.is_empty() {
            len += 1;
        }
        if self.first_score.is_some() {
            len += 1;
        }
        if self.second_score.is_some() {
            len += 1;
        }
        if self.result != 0 {
            len += 1;
        }
        if !self.legal_moves.is_empty() {
            len += 1;
        }
        if !self.playable.is_empty() {
            len += 1;
        }
        if self.complete {
            len += 1;
        }
        if !self.moves.is_empty() {
            len += 1;
        }
        if !self.blocked.is_empty() {
            len += 1;
        }
        if !self.balance.is_empty() {
            len += 1;
        }
        if self.ending != 0 {
            len += 1;
        }
        if self.mover != 0 {
            len += 1;
        }
        if self.family != 0 {
            len += 1;
        }
        if self.geometry != 0 {
            len += 1;
        }
        if self.size != 0 {
            len += 1;
        }
        if !self.cells.is_empty() {
            len += 1;
        }
        if self.first.is_some() {
            len += 1;
        }
        if self.second.is_some() {
            len += 1;
        }
        if !self.flip_moves.is_empty() {
            len += 1;
        }
        if !self.groups.is_empty() {
            len += 1;
        }
        if self.penalty != 0 {
            len += 1;
        }
        if self.may_balance {
            len += 1;
        }
        if !self.pending.is_empty() {
            len += 1;
        }
        if !self.pending_move.is_empty() {
            len += 1;
        }
        if self.pending_kind != 0 {
            len += 1;
        }
        if !self.placements.is_empty() {
            len += 1;
        }
        if !self.forbidden.is_empty() {
            len += 1;
        }
        let mut struct_ser = serializer.serialize_struct("sixfold.v1.State", len)?;
        if !self.game.is_empty() {
            struct_ser.serialize_field("game", &self.game)?;
        }
        if !self.position.is_empty() {
            struct_ser.serialize_field("position", &self.position)?;
        }
        if !self.turn.is_empty() {
            struct_ser.serialize_field("turn", &self.turn)?;
        }
        if let Some(v) = self.first_score.as_ref() {
            struct_ser.serialize_field("firstScore", v)?;
        }
        if let Some(v) = self.second_score.as_ref() {
            struct_ser.serialize_field("secondScore", v)?;
        }
        if self.result != 0 {
            let v = Outcome::try_from(self.result)
                .map_err(|_| serde::ser::Error::custom(format!("Invalid variant {}", self.result)))?;
            struct_ser.serialize_field("result", &v)?;
        }
        if !self.legal_moves.is_empty() {
            struct_ser.serialize_field("legalMoves", &self.legal_moves)?;
        }
        if !self.playable.is_empty() {
            struct_ser.serialize_field("playable", &self.playable)?;
        }
        if self.complete {
            struct_ser.serialize_field("complete", &self.complete)?;
        }
        if !self.moves.is_empty() {
            struct_ser.serialize_field("moves", &self.moves)?;
        }
        if !self.blocked.is_empty() {
            struct_ser.serialize_field("blocked", &self.blocked)?;
        }
        if !self.balance.is_empty() {
            struct_ser.serialize_field("balance", &self.balance)?;
        }
        if self.ending != 0 {
            let v = Ending::try_from(self.ending)
                .map_err(|_| serde::ser::Error::custom(format!("Invalid variant {}", self.ending)))?;
            struct_ser.serialize_field("ending", &v)?;
        }
        if self.mover != 0 {
            let v = Side::try_from(self.mover)
                .map_err(|_| serde::ser::Error::custom(format!("Invalid variant {}", self.mover)))?;
            struct_ser.serialize_field("mover", &v)?;
        }
        if self.family != 0 {
            let v = Family::try_from(self.family)
                .map_err(|_| serde::ser::Error::custom(format!("Invalid variant {}", self.family)))?;
            struct_ser.serialize_field("family", &v)?;
        }
        if self.geometry != 0 {
            let v = Geometry::try_from(self.geometry)
                .map_err(|_| serde::ser::Error::custom(format!("Invalid variant {}", self.geometry)))?;
            struct_ser.serialize_field("geometry", &v)?;
        }
        if self.size != 0 {
            struct_ser.serialize_field("size", &self.size)?;
        }
        if !self.cells.is_empty() {
            struct_ser.serialize_field("cells", &self.cells)?;
        }
        if let Some(v) = self.first.as_ref() {
            struct_ser.serialize_field("first", v)?;
        }
        if let Some(v) = self.second.as_ref() {
            struct_ser.serialize_field("second", v)?;
        }
        if !self.flip_moves.is_empty() {
            struct_ser.serialize_field("flipMoves", &self.flip_moves)?;
        }
        if !self.groups.is_empty() {
            struct_ser.serialize_field("groups", &self.groups)?;
        }
        if self.penalty != 0 {
            struct_ser.serialize_field("penalty", &self.penalty)?;
        }
        if self.may_balance {
            struct_ser.serialize_field("mayBalance", &self.may_balance)?;
        }
        if !self.pending.is_empty() {
            struct_ser.serialize_field("pending", &self.pending)?;
        }
        if !self.pending_move.is_empty() {
            struct_ser.serialize_field("pendingMove", &self.pending_move)?;
        }
        if self.pending_kind != 0 {
            let v = TurnKind::try_from(self.pending_kind)
                .map_err(|_| serde::ser::Error::custom(format!("Invalid variant {}", self.pending_kind)))?;
            struct_ser.serialize_field("pendingKind", &v)?;
        }
        if !self.placements.is_empty() {
            struct_ser.serialize_field("placements", &self.placements)?;
        }
        if !self.forbidden.is_empty() {
            struct_ser.serialize_field("forbidden", &self.forbidden)?;
        }
        struct_ser.end()
    }
}
impl<'de> serde::Deserialize<'de> for State {
    #[allow(deprecated)]
    fn deserialize<D>(deserializer: D) -> std::result::Result<Self, D::Error>
    where
        D: serde::Deserializer<'de>,
    {
        const FIELDS: &[&str] = &[
            "game",
            "position",
            "turn",
            "first_score",
            "firstScore",
            "second_score",
            "secondScore",
            "result",
            "legal_moves",
            "legalMoves",
            "playable",
            "complete",
            "moves",
            "blocked",
            "balance",
            "ending",
            "mover",
            "family",
            "geometry",
            "size",
            "cells",
            "first",
            "second",
            "flip_moves",
            "flipMoves",
            "groups",
            "penalty",
            "may_balance",
            "mayBalance",
            "pending",
            "pending_move",
            "pendingMove",
            "pending_kind",
            "pendingKind",
            "placements",
            "forbidden",
        ];

        #[allow(clippy::enum_variant_names)]
        enum GeneratedField {
            Game,
            Position,
            Turn,
            FirstScore,
            SecondScore,
            Result,
            LegalMoves,
            Playable,
            Complete,
            Moves,
            Blocked,
            Balance,
            Ending,
            Mover,
            Family,
            Geometry,
            Size,
            Cells,
            First,
            Second,
            FlipMoves,
            Groups,
            Penalty,
            MayBalance,
            Pending,
            PendingMove,
            PendingKind,
            Placements,
            Forbidden,
        }
        impl<'de> serde::Deserialize<'de> for GeneratedField {
            fn deserialize<D>(deserializer: D) -> std::result::Result<GeneratedField, D::Error>
            where
                D: serde::Deserializer<'de>,
            {
                struct GeneratedVisitor;

                impl serde::de::Visitor<'_> for GeneratedVisitor {
                    type Value = GeneratedField;

                    fn expecting(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                        write!(formatter, "expected one of: {:?}", &FIELDS)
                    }

                    #[allow(unused_variables)]
                    fn visit_str<E>(self, value: &str) -> std::result::Result<GeneratedField, E>
                    where
                        E: serde::de::Error,
                    {
                        match value {
                            "game" => Ok(GeneratedField::Game),
                            "position" => Ok(GeneratedField::Position),
                            "turn" => Ok(GeneratedField::Turn),
                            "firstScore" | "first_score" => Ok(GeneratedField::FirstScore),
                            "secondScore" | "second_score" => Ok(GeneratedField::SecondScore),
                            "result" => Ok(GeneratedField::Result),
                            "legalMoves" | "legal_moves" => Ok(GeneratedField::LegalMoves),
                            "playable" => Ok(GeneratedField::Playable),
                            "complete" => Ok(GeneratedField::Complete),
                            "moves" => Ok(GeneratedField::Moves),
                            "blocked" => Ok(GeneratedField::Blocked),
                            "balance" => Ok(GeneratedField::Balance),
                            "ending" => Ok(GeneratedField::Ending),
                            "mover" => Ok(GeneratedField::Mover),
                            "family" => Ok(GeneratedField::Family),
                            "geometry" => Ok(GeneratedField::Geometry),
                            "size" => Ok(GeneratedField::Size),
                            "cells" => Ok(GeneratedField::Cells),
                            "first" => Ok(GeneratedField::First),
                            "second" => Ok(GeneratedField::Second),
                            "flipMoves" | "flip_moves" => Ok(GeneratedField::FlipMoves),
                            "groups" => Ok(GeneratedField::Groups),
                            "penalty" => Ok(GeneratedField::Penalty),
                            "mayBalance" | "may_balance" => Ok(GeneratedField::MayBalance),
                            "pending" => Ok(GeneratedField::Pending),
                            "pendingMove" | "pending_move" => Ok(GeneratedField::PendingMove),
                            "pendingKind" | "pending_kind" => Ok(GeneratedField::PendingKind),
                            "placements" => Ok(GeneratedField::Placements),
                            "forbidden" => Ok(GeneratedField::Forbidden),
                            _ => Err(serde::de::Error::unknown_field(value, FIELDS)),
                        }
                    }
                }
                deserializer.deserialize_identifier(GeneratedVisitor)
            }
        }
        struct GeneratedVisitor;
        impl<'de> serde::de::Visitor<'de> for GeneratedVisitor {
            type Value = State;

            fn expecting(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                formatter.write_str("struct sixfold.v1.State")
            }

            fn visit_map<V>(self, mut map_: V) -> std::result::Result<State, V::Error>
                where
                    V: serde::de::MapAccess<'de>,
            {
                let mut game__ = None;
                let mut position__ = None;
                let mut turn__ = None;
                let mut first_score__ = None;
                let mut second_score__ = None;
                let mut result__ = None;
                let mut legal_moves__ = None;
                let mut playable__ = None;
                let mut complete__ = None;
                let mut moves__ = None;
                let mut blocked__ = None;
                let mut balance__ = None;
                let mut ending__ = None;
                let mut mover__ = None;
                let mut family__ = None;
                let mut geometry__ = None;
                let mut size__ = None;
                let mut cells__ = None;
                let mut first__ = None;
                let mut second__ = None;
                let mut flip_moves__ = None;
                let mut groups__ = None;
                let mut penalty__ = None;
                let mut may_balance__ = None;
                let mut pending__ = None;
                let mut pending_move__ = None;
                let mut pending_kind__ = None;
                let mut placements__ = None;
                let mut forbidden__ = None;
                while let Some(k) = map_.next_key()? {
                    match k {
                        GeneratedField::Game => {
                            if game__.is_some() {
                                return Err(serde::de::Error::duplicate_field("game"));
                            }
                            game__ = Some(crate::json::Field(&mut map_).or_default()?);
                        }
                        GeneratedField::Position => {
                            if position__.is_some() {
                                return Err(serde::de::Error::duplicate_field("position"));
                            }
                            position__ = Some(crate::json::Field(&mut map_).or_default()?);
                        }
                        GeneratedField::Turn => {
                            if turn__.is_some() {
                                return Err(serde::de::Error::duplicate_field("turn"));
                            }
                            turn__ = Some(crate::json::Field(&mut map_).or_default()?);
                        }
                        GeneratedField::FirstScore => {
                            if first_score__.is_some() {
                                return Err(serde::de::Error::duplicate_field("firstScore"));
                            }
                            first_score__ = 
                                crate::json::Field(&mut map_).or_default::<::std::option::Option<crate::json::Number<_>>>()?.map(|x| x.0)
                            ;
                        }
                        GeneratedField::SecondScore => {
                            if second_score__.is_some() {
                                return Err(serde::de::Error::duplicate_field("secondScore"));
                            }
                            second_score__ = 
                                crate::json::Field(&mut map_).or_default::<::std::option::Option<crate::json::Number<_>>>()?.map(|x| x.0)
                            ;
                        }
                        GeneratedField::Result => {
                            if result__.is_some() {
                                return Err(serde::de::Error::duplicate_field("result"));
                            }
                            result__ = Some(crate::json::Field(&mut map_).or_default::<Outcome>()? as i32);
                        }
                        GeneratedField::LegalMoves => {
                            if legal_moves__.is_some() {
                                return Err(serde::de::Error::duplicate_field("legalMoves"));
                            }
                            legal_moves__ = Some(crate::json::Field(&mut map_).or_default()?);
                        }
                        GeneratedField::Playable => {
                            if playable__.is_some() {
                                return Err(serde::de::Error::duplicate_field("playable"));
                            }
                            playable__ = Some(crate::json::Field(&mut map_).or_default()?);
                        }
                        GeneratedField::Complete => {
                            if complete__.is_some() {
                                return Err(serde::de::Error::duplicate_field("complete"));
                            }
                            complete__ = Some(crate::json::Field(&mut map_).or_default()?);
                        }
                        GeneratedField::Moves => {
                            if moves__.is_some() {
                                return Err(serde::de::Error::duplicate_field("moves"));
                            }
                            moves__ = Some(crate::json::Field(&mut map_).or_default()?);
                        }
                        GeneratedField::Blocked => {
                            if blocked__.is_some() {
                                return Err(serde::de::Error::duplicate_field("blocked"));
                            }
                            blocked__ = Some(crate::json::Field(&mut map_).or_default()?);
                        }
                        GeneratedField::Balance => {
                            if balance__.is_some() {
                                return Err(serde::de::Error::duplicate_field("balance"));
                            }
                            balance__ = Some(crate::json::Field(&mut map_).or_default()?);
                        }
                        GeneratedField::Ending => {
                            if ending__.is_some() {
                                return Err(serde::de::Error::duplicate_field("ending"));
                            }
                            ending__ = Some(crate::json::Field(&mut map_).or_default::<Ending>()? as i32);
                        }
                        GeneratedField::Mover => {
                            if mover__.is_some() {
                                return Err(serde::de::Error::duplicate_field("mover"));
                            }
                            mover__ = Some(crate::json::Field(&mut map_).or_default::<Side>()? as i32);
                        }
                        GeneratedField::Family => {
                            if family__.is_some() {
                                return Err(serde::de::Error::duplicate_field("family"));
                            }
                            family__ = Some(crate::json::Field(&mut map_).or_default::<Family>()? as i32);
                        }
                        GeneratedField::Geometry => {
                            if geometry__.is_some() {
                                return Err(serde::de::Error::duplicate_field("geometry"));
                            }
                            geometry__ = Some(crate::json::Field(&mut map_).or_default::<Geometry>()? as i32);
                        }
                        GeneratedField::Size => {
                            if size__.is_some() {
                                return Err(serde::de::Error::duplicate_field("size"));
                            }
                            size__ = 
                                Some(crate::json::Field(&mut map_).or_default::<crate::json::Number<_>>()?.0)
                            ;
                        }
                        GeneratedField::Cells => {
                            if cells__.is_some() {
                                return Err(serde::de::Error::duplicate_field("cells"));
                            }
                            cells__ = Some(crate::json::Field(&mut map_).or_default()?);
                        }
                        GeneratedField::First => {
                            if first__.is_some() {
                                return Err(serde::de::Error::duplicate_field("first"));
                            }
                            first__ = crate::json::Field(&mut map_).or_default()?;
                        }
                        GeneratedField::Second => {
                            if second__.is_some() {
                                return Err(serde::de::Error::duplicate_field("second"));
                            }
                            second__ = crate::json::Field(&mut map_).or_default()?;
                        }
                        GeneratedField::FlipMoves => {
                            if flip_moves__.is_some() {
                                return Err(serde::de::Error::duplicate_field("flipMoves"));
                            }
                            flip_moves__ = Some(crate::json::Field(&mut map_).or_default()?);
                        }
                        GeneratedField::Groups => {
                            if groups__.is_some() {
                                return Err(serde::de::Error::duplicate_field("groups"));
                            }
                            groups__ = Some(crate::json::Field(&mut map_).or_default()?);
                        }
                        GeneratedField::Penalty => {
                            if penalty__.is_some() {
                                return Err(serde::de::Error::duplicate_field("penalty"));
                            }
                            penalty__ = 
                                Some(crate::json::Field(&mut map_).or_default::<crate::json::Number<_>>()?.0)
                            ;
                        }
                        GeneratedField::MayBalance => {
                            if may_balance__.is_some() {
                                return Err(serde::de::Error::duplicate_field("mayBalance"));
                            }
                            may_balance__ = Some(crate::json::Field(&mut map_).or_default()?);
                        }
                        GeneratedField::Pending => {
                            if pending__.is_some() {
                                return Err(serde::de::Error::duplicate_field("pending"));
                            }
                            pending__ = Some(crate::json::Field(&mut map_).or_default()?);
                        }
                        GeneratedField::PendingMove => {
                            if pending_move__.is_some() {
                                return Err(serde::de::Error::duplicate_field("pendingMove"));
                            }
                            pending_move__ = Some(crate::json::Field(&mut map_).or_default()?);
                        }
                        GeneratedField::PendingKind => {
                            if pending_kind__.is_some() {
                                return Err(serde::de::Error::duplicate_field("pendingKind"));
                            }
                            pending_kind__ = Some(crate::json::Field(&mut map_).or_default::<TurnKind>()? as i32);
                        }
                        GeneratedField::Placements => {
                            if placements__.is_some() {
                                return Err(serde::de::Error::duplicate_field("placements"));
                            }
                            placements__ = Some(crate::json::Field(&mut map_).or_default()?);
                        }
                        GeneratedField::Forbidden => {
                            if forbidden__.is_some() {
                                return Err(serde::de::Error::duplicate_field("forbidden"));
                            }
                            forbidden__ = Some(crate::json::Field(&mut map_).or_default()?);
                        }
                    }
                }
                Ok(State {
                    game: game__.unwrap_or_default(),
                    position: position__.unwrap_or_default(),
                    turn: turn__.unwrap_or_default(),
                    first_score: first_score__,
                    second_score: second_score__,
                    result: result__.unwrap_or_default(),
                    legal_moves: legal_moves__.unwrap_or_default(),
                    playable: playable__.unwrap_or_default(),
                    complete: complete__.unwrap_or_default(),
                    moves: moves__.unwrap_or_default(),
                    blocked: blocked__.unwrap_or_default(),
                    balance: balance__.unwrap_or_default(),
                    ending: ending__.unwrap_or_default(),
                    mover: mover__.unwrap_or_default(),
                    family: family__.unwrap_or_default(),
                    geometry: geometry__.unwrap_or_default(),
                    size: size__.unwrap_or_default(),
                    cells: cells__.unwrap_or_default(),
                    first: first__,
                    second: second__,
                    flip_moves: flip_moves__.unwrap_or_default(),
                    groups: groups__.unwrap_or_default(),
                    penalty: penalty__.unwrap_or_default(),
                    may_balance: may_balance__.unwrap_or_default(),
                    pending: pending__.unwrap_or_default(),
                    pending_move: pending_move__.unwrap_or_default(),
                    pending_kind: pending_kind__.unwrap_or_default(),
                    placements: placements__.unwrap_or_default(),
                    forbidden: forbidden__.unwrap_or_default(),
                })
            }
        }
        deserializer.deserialize_struct("sixfold.v1.State", FIELDS, GeneratedVisitor)
    }
}
impl serde::Serialize for StopReason {
    #[allow(deprecated)]
    fn serialize<S>(&self, serializer: S) -> std::result::Result<S::Ok, S::Error>
    where
        S: serde::Serializer,
    {
        let variant = match self {
            Self::Unspecified => "STOP_REASON_UNSPECIFIED",
            Self::Nodes => "STOP_REASON_NODES",
            Self::Depth => "STOP_REASON_DEPTH",
            Self::Time => "STOP_REASON_TIME",
            Self::Deadline => "STOP_REASON_DEADLINE",
            Self::Solved => "STOP_REASON_SOLVED",
            Self::GameOver => "STOP_REASON_GAME_OVER",
            Self::Stopped => "STOP_REASON_STOPPED",
        };
        serializer.serialize_str(variant)
    }
}
impl<'de> serde::Deserialize<'de> for StopReason {
    #[allow(deprecated)]
    fn deserialize<D>(deserializer: D) -> std::result::Result<Self, D::Error>
    where
        D: serde::Deserializer<'de>,
    {
        const FIELDS: &[&str] = &[
            "STOP_REASON_UNSPECIFIED",
            "STOP_REASON_NODES",
            "STOP_REASON_DEPTH",
            "STOP_REASON_TIME",
            "STOP_REASON_DEADLINE",
            "STOP_REASON_SOLVED",
            "STOP_REASON_GAME_OVER",
            "STOP_REASON_STOPPED",
        ];

        struct GeneratedVisitor;

        impl serde::de::Visitor<'_> for GeneratedVisitor {
            type Value = StopReason;

            fn expecting(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                write!(formatter, "expected one of: {:?}", &FIELDS)
            }

            fn visit_i64<E>(self, v: i64) -> std::result::Result<Self::Value, E>
            where
                E: serde::de::Error,
            {
                i32::try_from(v)
                    .ok()
                    .and_then(|x| x.try_into().ok())
                    .ok_or_else(|| {
                        serde::de::Error::invalid_value(serde::de::Unexpected::Signed(v), &self)
                    })
            }

            fn visit_u64<E>(self, v: u64) -> std::result::Result<Self::Value, E>
            where
                E: serde::de::Error,
            {
                i32::try_from(v)
                    .ok()
                    .and_then(|x| x.try_into().ok())
                    .ok_or_else(|| {
                        serde::de::Error::invalid_value(serde::de::Unexpected::Unsigned(v), &self)
                    })
            }

            fn visit_str<E>(self, value: &str) -> std::result::Result<Self::Value, E>
            where
                E: serde::de::Error,
            {
                match value {
                    "STOP_REASON_UNSPECIFIED" => Ok(StopReason::Unspecified),
                    "STOP_REASON_NODES" => Ok(StopReason::Nodes),
                    "STOP_REASON_DEPTH" => Ok(StopReason::Depth),
                    "STOP_REASON_TIME" => Ok(StopReason::Time),
                    "STOP_REASON_DEADLINE" => Ok(StopReason::Deadline),
                    "STOP_REASON_SOLVED" => Ok(StopReason::Solved),
                    "STOP_REASON_GAME_OVER" => Ok(StopReason::GameOver),
                    "STOP_REASON_STOPPED" => Ok(StopReason::Stopped),
                    _ => Err(serde::de::Error::unknown_variant(value, FIELDS)),
                }
            }
        }
        deserializer.deserialize_any(GeneratedVisitor)
    }
}
impl serde::Serialize for StreamAnalysisRequest {
    #[allow(deprecated)]
    fn serialize<S>(&self, serializer: S) -> std::result::Result<S::Ok, S::Error>
    where
        S: serde::Serializer,
    {
        use serde::ser::SerializeStruct;
        let mut len = 0;
        if self.setup.is_some() {
            len += 1;
        }
        if self.limits.is_some() {
            len += 1;
        }
        if self.options.is_some() {
            len += 1;
        }
        let mut struct_ser = serializer.serialize_struct("sixfold.v1.StreamAnalysisRequest", len)?;
        if let Some(v) = self.setup.as_ref() {
            struct_ser.serialize_field("setup", v)?;
        }
        if let Some(v) = self.limits.as_ref() {
            struct_ser.serialize_field("limits", v)?;
        }
        if let Some(v) = self.options.as_ref() {
            struct_ser.serialize_field("options", v)?;
        }
        struct_ser.end()
    }
}
impl<'de> serde::Deserialize<'de> for StreamAnalysisRequest {
    #[allow(deprecated)]
    fn deserialize<D>(deserializer: D) -> std::result::Result<Self, D::Error>
    where
        D: serde::Deserializer<'de>,
    {
        const FIELDS: &[&str] = &[
            "setup",
            "limits",
            "options",
        ];

        #[allow(clippy::enum_variant_names)]
        enum GeneratedField {
            Setup,
            Limits,
            Options,
        }
        impl<'de> serde::Deserialize<'de> for GeneratedField {
            fn deserialize<D>(deserializer: D) -> std::result::Result<GeneratedField, D::Error>
            where
                D: serde::Deserializer<'de>,
            {
                struct GeneratedVisitor;

                impl serde::de::Visitor<'_> for GeneratedVisitor {
                    type Value = GeneratedField;

                    fn expecting(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                        write!(formatter, "expected one of: {:?}", &FIELDS)
                    }

                    #[allow(unused_variables)]
                    fn visit_str<E>(self, value: &str) -> std::result::Result<GeneratedField, E>
                    where
                        E: serde::de::Error,
                    {
                        match value {
                            "setup" => Ok(GeneratedField::Setup),
                            "limits" => Ok(GeneratedField::Limits),
                            "options" => Ok(GeneratedField::Options),
                            _ => Err(serde::de::Error::unknown_field(value, FIELDS)),
                        }
                    }
                }
                deserializer.deserialize_identifier(GeneratedVisitor)
            }
        }
        struct GeneratedVisitor;
        impl<'de> serde::de::Visitor<'de> for GeneratedVisitor {
            type Value = StreamAnalysisRequest;

            fn expecting(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                formatter.write_str("struct sixfold.v1.StreamAnalysisRequest")
            }

            fn visit_map<V>(self, mut map_: V) -> std::result::Result<StreamAnalysisRequest, V::Error>
                where
                    V: serde::de::MapAccess<'de>,
            {
                let mut setup__ = None;
                let mut limits__ = None;
                let mut options__ = None;
                while let Some(k) = map_.next_key()? {
                    match k {
                        GeneratedField::Setup => {
                            if setup__.is_some() {
                                return Err(serde::de::Error::duplicate_field("setup"));
                            }
                            setup__ = crate::json::Field(&mut map_).or_default()?;
                        }
                        GeneratedField::Limits => {
                            if limits__.is_some() {
                                return Err(serde::de::Error::duplicate_field("limits"));
                            }
                            limits__ = crate::json::Field(&mut map_).or_default()?;
                        }
                        GeneratedField::Options => {
                            if options__.is_some() {
                                return Err(serde::de::Error::duplicate_field("options"));
                            }
                            options__ = crate::json::Field(&mut map_).or_default()?;
                        }
                    }
                }
                Ok(StreamAnalysisRequest {
                    setup: setup__,
                    limits: limits__,
                    options: options__,
                })
            }
        }
        deserializer.deserialize_struct("sixfold.v1.StreamAnalysisRequest", FIELDS, GeneratedVisitor)
    }
}
impl serde::Serialize for StreamAnalysisResponse {
    #[allow(deprecated)]
    fn serialize<S>(&self, serializer: S) -> std::result::Result<S::Ok, S::Error>
    where
        S: serde::Serializer,
    {
        use serde::ser::SerializeStruct;
        let mut len = 0;
        if self.analysis.is_some() {
            len += 1;
        }
        let mut struct_ser = serializer.serialize_struct("sixfold.v1.StreamAnalysisResponse", len)?;
        if let Some(v) = self.analysis.as_ref() {
            struct_ser.serialize_field("analysis", v)?;
        }
        struct_ser.end()
    }
}
impl<'de> serde::Deserialize<'de> for StreamAnalysisResponse {
    #[allow(deprecated)]
    fn deserialize<D>(deserializer: D) -> std::result::Result<Self, D::Error>
    where
        D: serde::Deserializer<'de>,
    {
        const FIELDS: &[&str] = &[
            "analysis",
        ];

        #[allow(clippy::enum_variant_names)]
        enum GeneratedField {
            Analysis,
        }
        impl<'de> serde::Deserialize<'de> for GeneratedField {
            fn deserialize<D>(deserializer: D) -> std::result::Result<GeneratedField, D::Error>
            where
                D: serde::Deserializer<'de>,
            {
                struct GeneratedVisitor;

                impl serde::de::Visitor<'_> for GeneratedVisitor {
                    type Value = GeneratedField;

                    fn expecting(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                        write!(formatter, "expected one of: {:?}", &FIELDS)
                    }

                    #[allow(unused_variables)]
                    fn visit_str<E>(self, value: &str) -> std::result::Result<GeneratedField, E>
                    where
                        E: serde::de::Error,
                    {
                        match value {
                            "analysis" => Ok(GeneratedField::Analysis),
                            _ => Err(serde::de::Error::unknown_field(value, FIELDS)),
                        }
                    }
                }
                deserializer.deserialize_identifier(GeneratedVisitor)
            }
        }
        struct GeneratedVisitor;
        impl<'de> serde::de::Visitor<'de> for GeneratedVisitor {
            type Value = StreamAnalysisResponse;

            fn expecting(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                formatter.write_str("struct sixfold.v1.StreamAnalysisResponse")
            }

            fn visit_map<V>(self, mut map_: V) -> std::result::Result<StreamAnalysisResponse, V::Error>
                where
                    V: serde::de::MapAccess<'de>,
            {
                let mut analysis__ = None;
                while let Some(k) = map_.next_key()? {
                    match k {
                        GeneratedField::Analysis => {
                            if analysis__.is_some() {
                                return Err(serde::de::Error::duplicate_field("analysis"));
                            }
                            analysis__ = crate::json::Field(&mut map_).or_default()?;
                        }
                    }
                }
                Ok(StreamAnalysisResponse {
                    analysis: analysis__,
                })
            }
        }
        deserializer.deserialize_struct("sixfold.v1.StreamAnalysisResponse", FIELDS, GeneratedVisitor)
    }
}
impl serde::Serialize for Tag {
    #[allow(deprecated)]
    fn serialize<S>(&self, serializer: S) -> std::result::Result<S::Ok, S::Error>
    where
        S: serde::Serializer,
    {
        use serde::ser::SerializeStruct;
        let mut len = 0;
        if !self.name.is_empty() {
            len += 1;
        }
        if !self.value.is_empty() {
            len += 1;
        }
        let mut struct_ser = serializer.serialize_struct("sixfold.v1.Tag", len)?;
        if !self.name.is_empty() {
            struct_ser.serialize_field("name", &self.name)?;
        }
        if !self.value.is_empty() {
            struct_ser.serialize_field("value", &self.value)?;
        }
        struct_ser.end()
    }
}
impl<'de> serde::Deserialize<'de> for Tag {
    #[allow(deprecated)]
    fn deserialize<D>(deserializer: D) -> std::result::Result<Self, D::Error>
    where
        D: serde::Deserializer<'de>,
    {
        const FIELDS: &[&str] = &[
            "name",
            "value",
        ];

        #[allow(clippy::enum_variant_names)]
        enum GeneratedField {
            Name,
            Value,
        }
        impl<'de> serde::Deserialize<'de> for GeneratedField {
            fn deserialize<D>(deserializer: D) -> std::result::Result<GeneratedField, D::Error>
            where
                D: serde::Deserializer<'de>,
            {
                struct GeneratedVisitor;

                impl serde::de::Visitor<'_> for GeneratedVisitor {
                    type Value = GeneratedField;

                    fn expecting(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                        write!(formatter, "expected one of: {:?}", &FIELDS)
                    }

                    #[allow(unused_variables)]
                    fn visit_str<E>(self, value: &str) -> std::result::Result<GeneratedField, E>
                    where
                        E: serde::de::Error,
                    {
                        match value {
                            "name" => Ok(GeneratedField::Name),
                            "value" => Ok(GeneratedField::Value),
                            _ => Err(serde::de::Error::unknown_field(value, FIELDS)),
                        }
                    }
                }
                deserializer.deserialize_identifier(GeneratedVisitor)
            }
        }
        struct GeneratedVisitor;
        impl<'de> serde::de::Visitor<'de> for GeneratedVisitor {
            type Value = Tag;

            fn expecting(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                formatter.write_str("struct sixfold.v1.Tag")
            }

            fn visit_map<V>(self, mut map_: V) -> std::result::Result<Tag, V::Error>
                where
                    V: serde::de::MapAccess<'de>,
            {
                let mut name__ = None;
                let mut value__ = None;
                while let Some(k) = map_.next_key()? {
                    match k {
                        GeneratedField::Name => {
                            if name__.is_some() {
                                return Err(serde::de::Error::duplicate_field("name"));
                            }
                            name__ = Some(crate::json::Field(&mut map_).or_default()?);
                        }
                        GeneratedField::Value => {
                            if value__.is_some() {
                                return Err(serde::de::Error::duplicate_field("value"));
                            }
                            value__ = Some(crate::json::Field(&mut map_).or_default()?);
                        }
                    }
                }
                Ok(Tag {
                    name: name__.unwrap_or_default(),
                    value: value__.unwrap_or_default(),
                })
            }
        }
        deserializer.deserialize_struct("sixfold.v1.Tag", FIELDS, GeneratedVisitor)
    }
}
impl serde::Serialize for Tally {
    #[allow(deprecated)]
    fn serialize<S>(&self, serializer: S) -> std::result::Result<S::Ok, S::Error>
    where
        S: serde::Serializer,
    {
        use serde::ser::SerializeStruct;
        let mut len = 0;
        if self.stones.is_some() {
            len += 1;
        }
        if self.groups.is_some() {
            len += 1;
        }
        let mut struct_ser = serializer.serialize_struct("sixfold.v1.Tally", len)?;
        if let Some(v) = self.stones.as_ref() {
            struct_ser.serialize_field("stones", v)?;
        }
        if let Some(v) = self.groups.as_ref() {
            struct_ser.serialize_field("groups", v)?;
        }
        struct_ser.end()
    }
}
impl<'de> serde::Deserialize<'de> for Tally {
    #[allow(deprecated)]
    fn deserialize<D>(deserializer: D) -> std::result::Result<Self, D::Error>
    where
        D: serde::Deserializer<'de>,
    {
        const FIELDS: &[&str] = &[
            "stones",
            "groups",
        ];

        #[allow(clippy::enum_variant_names)]
        enum GeneratedField {
            Stones,
            Groups,
        }
        impl<'de> serde::Deserialize<'de> for GeneratedField {
            fn deserialize<D>(deserializer: D) -> std::result::Result<GeneratedField, D::Error>
            where
                D: serde::Deserializer<'de>,
            {
                struct GeneratedVisitor;

                impl serde::de::Visitor<'_> for GeneratedVisitor {
                    type Value = GeneratedField;

                    fn expecting(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                        write!(formatter, "expected one of: {:?}", &FIELDS)
                    }

                    #[allow(unused_variables)]
                    fn visit_str<E>(self, value: &str) -> std::result::Result<GeneratedField, E>
                    where
                        E: serde::de::Error,
                    {
                        match value {
                            "stones" => Ok(GeneratedField::Stones),
                            "groups" => Ok(GeneratedField::Groups),
                            _ => Err(serde::de::Error::unknown_field(value, FIELDS)),
                        }
                    }
                }
                deserializer.deserialize_identifier(GeneratedVisitor)
            }
        }
        struct GeneratedVisitor;
        impl<'de> serde::de::Visitor<'de> for GeneratedVisitor {
            type Value = Tally;

            fn expecting(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                formatter.write_str("struct sixfold.v1.Tally")
            }

            fn visit_map<V>(self, mut map_: V) -> std::result::Result<Tally, V::Error>
                where
                    V: serde::de::MapAccess<'de>,
            {
                let mut stones__ = None;
                let mut groups__ = None;
                while let Some(k) = map_.next_key()? {
                    match k {
                        GeneratedField::Stones => {
                            if stones__.is_some() {
                                return Err(serde::de::Error::duplicate_field("stones"));
                            }
                            stones__ = 
                                crate::json::Field(&mut map_).or_default::<::std::option::Option<crate::json::Number<_>>>()?.map(|x| x.0)
                            ;
                        }
                        GeneratedField::Groups => {
                            if groups__.is_some() {
                                return Err(serde::de::Error::duplicate_field("groups"));
                            }
                            groups__ = 
                                crate::json::Field(&mut map_).or_default::<::std::option::Option<crate::json::Number<_>>>()?.map(|x| x.0)
                            ;
                        }
                    }
                }
                Ok(Tally {
                    stones: stones__,
                    groups: groups__,
                })
            }
        }
        deserializer.deserialize_struct("sixfold.v1.Tally", FIELDS, GeneratedVisitor)
    }
}
impl serde::Serialize for TurnKind {
    #[allow(deprecated)]
    fn serialize<S>(&self, serializer: S) -> std::result::Result<S::Ok, S::Error>
    where
        S: serde::Serializer,
    {
        let variant = match self {
            Self::Unspecified => "TURN_KIND_UNSPECIFIED",
            Self::Place => "TURN_KIND_PLACE",
            Self::Grow => "TURN_KIND_GROW",
            Self::Balance => "TURN_KIND_BALANCE",
        };
        serializer.serialize_str(variant)
    }
}
impl<'de> serde::Deserialize<'de> for TurnKind {
    #[allow(deprecated)]
    fn deserialize<D>(deserializer: D) -> std::result::Result<Self, D::Error>
    where
        D: serde::Deserializer<'de>,
    {
        const FIELDS: &[&str] = &[
            "TURN_KIND_UNSPECIFIED",
            "TURN_KIND_PLACE",
            "TURN_KIND_GROW",
            "TURN_KIND_BALANCE",
        ];

        struct GeneratedVisitor;

        impl serde::de::Visitor<'_> for GeneratedVisitor {
            type Value = TurnKind;

            fn expecting(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                write!(formatter, "expected one of: {:?}", &FIELDS)
            }

            fn visit_i64<E>(self, v: i64) -> std::result::Result<Self::Value, E>
            where
                E: serde::de::Error,
            {
                i32::try_from(v)
                    .ok()
                    .and_then(|x| x.try_into().ok())
                    .ok_or_else(|| {
                        serde::de::Error::invalid_value(serde::de::Unexpected::Signed(v), &self)
                    })
            }

            fn visit_u64<E>(self, v: u64) -> std::result::Result<Self::Value, E>
            where
                E: serde::de::Error,
            {
                i32::try_from(v)
                    .ok()
                    .and_then(|x| x.try_into().ok())
                    .ok_or_else(|| {
                        serde::de::Error::invalid_value(serde::de::Unexpected::Unsigned(v), &self)
                    })
            }

            fn visit_str<E>(self, value: &str) -> std::result::Result<Self::Value, E>
            where
                E: serde::de::Error,
            {
                match value {
                    "TURN_KIND_UNSPECIFIED" => Ok(TurnKind::Unspecified),
                    "TURN_KIND_PLACE" => Ok(TurnKind::Place),
                    "TURN_KIND_GROW" => Ok(TurnKind::Grow),
                    "TURN_KIND_BALANCE" => Ok(TurnKind::Balance),
                    _ => Err(serde::de::Error::unknown_variant(value, FIELDS)),
                }
            }
        }
        deserializer.deserialize_any(GeneratedVisitor)
    }
}
impl serde::Serialize for TurnReview {
    #[allow(deprecated)]
    fn serialize<S>(&self, serializer: S) -> std::result::Result<S::Ok, S::Error>
    where
        S: serde::Serializer,
    {
        use serde::ser::SerializeStruct;
        let mut len = 0;
        if self.ply != 0 {
            len += 1;
        }
        if self.mover != 0 {
            len += 1;
        }
        if !self.position.is_empty() {
            len += 1;
        }
        if !self.played.is_empty() {
            len += 1;
        }
        if !self.best.is_empty() {
            len += 1;
        }
        if self.played_evaluation.is_some() {
            len += 1;
        }
        if self.best_evaluation.is_some() {
            len += 1;
        }
        if !self.best_line.is_empty() {
            len += 1;
        }
        if self.win_loss.is_some() {
            len += 1;
        }
        if self.points_loss.is_some() {
            len += 1;
        }
        if self.judgement != 0 {
            len += 1;
        }
        if self.loss_error.is_some() {
            len += 1;
        }
        if !self.verdict.is_empty() {
            len += 1;
        }
        if self.better_kind != 0 {
            len += 1;
        }
        if !self.misplaced.is_empty() {
            len += 1;
        }
        if !self.ideas.is_empty() {
            len += 1;
        }
        if self.second_look {
            len += 1;
        }
        let mut struct_ser = serializer.serialize_struct("sixfold.v1.TurnReview", len)?;
        if self.ply != 0 {
            struct_ser.serialize_field("ply", &self.ply)?;
        }
        if self.mover != 0 {
            let v = Side::try_from(self.mover)
                .map_err(|_| serde::ser::Error::custom(format!("Invalid variant {}", self.mover)))?;
            struct_ser.serialize_field("mover", &v)?;
        }
        if !self.position.is_empty() {
            struct_ser.serialize_field("position", &self.position)?;
        }
        if !self.played.is_empty() {
            struct_ser.serialize_field("played", &self.played)?;
        }
        if !self.best.is_empty() {
            struct_ser.serialize_field("best", &self.best)?;
        }
        if let Some(v) = self.played_evaluation.as_ref() {
            struct_ser.serialize_field("playedEvaluation", v)?;
        }
        if let Some(v) = self.best_evaluation.as_ref() {
            struct_ser.serialize_field("bestEvaluation", v)?;
        }
        if !self.best_line.is_empty() {
            struct_ser.serialize_field("bestLine", &self.best_line)?;
        }
        if let Some(v) = self.win_loss.as_ref() {
            struct_ser.serialize_field("winLoss", v)?;
        }
        if let Some(v) = self.points_loss.as_ref() {
            struct_ser.serialize_field("pointsLoss", v)?;
        }
        if self.judgement != 0 {
            let v = Judgement::try_from(self.judgement)
                .map_err(|_| serde::ser::Error::custom(format!("Invalid variant {}", self.judgement)))?;
            struct_ser.serialize_field("judgement", &v)?;
        }
        if let Some(v) = self.loss_error.as_ref() {
            struct_ser.serialize_field("lossError", v)?;
        }
        if !self.verdict.is_empty() {
            struct_ser.serialize_field("verdict", &self.verdict)?;
        }
        if self.better_kind != 0 {
            let v = TurnKind::try_from(self.better_kind)
                .map_err(|_| serde::ser::Error::custom(format!("Invalid variant {}", self.better_kind)))?;
            struct_ser.serialize_field("betterKind", &v)?;
        }
        if !self.misplaced.is_empty() {
            struct_ser.serialize_field("misplaced", &self.misplaced)?;
        }
        if !self.ideas.is_empty() {
            struct_ser.serialize_field("ideas", &self.ideas)?;
        }
        if self.second_look {
            struct_ser.serialize_field("secondLook", &self.second_look)?;
        }
        struct_ser.end()
    }
}
impl<'de> serde::Deserialize<'de> for TurnReview {
    #[allow(deprecated)]
    fn deserialize<D>(deserializer: D) -> std::result::Result<Self, D::Error>
    where
        D: serde::Deserializer<'de>,
    {
        const FIELDS: &[&str] = &[
            "ply",
            "mover",
            "position",
            "played",
            "best",
            "played_evaluation",
            "playedEvaluation",
            "best_evaluation",
            "bestEvaluation",
            "best_line",
            "bestLine",
            "win_loss",
            "winLoss",
            "points_loss",
            "pointsLoss",
            "judgement",
            "loss_error",
            "lossError",
            "verdict",
            "better_kind",
            "betterKind",
            "misplaced",
            "ideas",
            "second_look",
            "secondLook",
        ];

        #[allow(clippy::enum_variant_names)]
        enum GeneratedField {
            Ply,
            Mover,
            Position,
            Played,
            Best,
            PlayedEvaluation,
            BestEvaluation,
            BestLine,
            WinLoss,
            PointsLoss,
            Judgement,
            LossError,
            Verdict,
            BetterKind,
            Misplaced,
            Ideas,
            SecondLook,
        }
        impl<'de> serde::Deserialize<'de> for GeneratedField {
            fn deserialize<D>(deserializer: D) -> std::result::Result<GeneratedField, D::Error>
            where
                D: serde::Deserializer<'de>,
            {
                struct GeneratedVisitor;

                impl serde::de::Visitor<'_> for GeneratedVisitor {
                    type Value = GeneratedField;

                    fn expecting(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                        write!(formatter, "expected one of: {:?}", &FIELDS)
                    }

                    #[allow(unused_variables)]
                    fn visit_str<E>(self, value: &str) -> std::result::Result<GeneratedField, E>
                    where
                        E: serde::de::Error,
                    {
                        match value {
                            "ply" => Ok(GeneratedField::Ply),
                            "mover" => Ok(GeneratedField::Mover),
                            "position" => Ok(GeneratedField::Position),
                            "played" => Ok(GeneratedField::Played),
                            "best" => Ok(GeneratedField::Best),
                            "playedEvaluation" | "played_evaluation" => Ok(GeneratedField::PlayedEvaluation),
                            "bestEvaluation" | "best_evaluation" => Ok(GeneratedField::BestEvaluation),
                            "bestLine" | "best_line" => Ok(GeneratedField::BestLine),
                            "winLoss" | "win_loss" => Ok(GeneratedField::WinLoss),
                            "pointsLoss" | "points_loss" => Ok(GeneratedField::PointsLoss),
                            "judgement" => Ok(GeneratedField::Judgement),
                            "lossError" | "loss_error" => Ok(GeneratedField::LossError),
                            "verdict" => Ok(GeneratedField::Verdict),
                            "betterKind" | "better_kind" => Ok(GeneratedField::BetterKind),
                            "misplaced" => Ok(GeneratedField::Misplaced),
                            "ideas" => Ok(GeneratedField::Ideas),
                            "secondLook" | "second_look" => Ok(GeneratedField::SecondLook),
                            _ => Err(serde::de::Error::unknown_field(value, FIELDS)),
                        }
                    }
                }
                deserializer.deserialize_identifier(GeneratedVisitor)
            }
        }
        struct GeneratedVisitor;
        impl<'de> serde::de::Visitor<'de> for GeneratedVisitor {
            type Value = TurnReview;

            fn expecting(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                formatter.write_str("struct sixfold.v1.TurnReview")
            }

            fn visit_map<V>(self, mut map_: V) -> std::result::Result<TurnReview, V::Error>
                where
                    V: serde::de::MapAccess<'de>,
            {
                let mut ply__ = None;
                let mut mover__ = None;
                let mut position__ = None;
                let mut played__ = None;
                let mut best__ = None;
                let mut played_evaluation__ = None;
                let mut best_evaluation__ = None;
                let mut best_line__ = None;
                let mut win_loss__ = None;
                let mut points_loss__ = None;
                let mut judgement__ = None;
                let mut loss_error__ = None;
                let mut verdict__ = None;
                let mut better_kind__ = None;
                let mut misplaced__ = None;
                let mut ideas__ = None;
                let mut second_look__ = None;
                while let Some(k) = map_.next_key()? {
                    match k {
                        GeneratedField::Ply => {
                            if ply__.is_some() {
                                return Err(serde::de::Error::duplicate_field("ply"));
                            }
                            ply__ = 
                                Some(crate::json::Field(&mut map_).or_default::<crate::json::Number<_>>()?.0)
                            ;
                        }
                        GeneratedField::Mover => {
                            if mover__.is_some() {
                                return Err(serde::de::Error::duplicate_field("mover"));
                            }
                            mover__ = Some(crate::json::Field(&mut map_).or_default::<Side>()? as i32);
                        }
                        GeneratedField::Position => {
                            if position__.is_some() {
                                return Err(serde::de::Error::duplicate_field("position"));
                            }
                            position__ = Some(crate::json::Field(&mut map_).or_default()?);
                        }
                        GeneratedField::Played => {
                            if played__.is_some() {
                                return Err(serde::de::Error::duplicate_field("played"));
                            }
                            played__ = Some(crate::json::Field(&mut map_).or_default()?);
                        }
                        GeneratedField::Best => {
                            if best__.is_some() {
                                return Err(serde::de::Error::duplicate_field("best"));
                            }
                            best__ = Some(crate::json::Field(&mut map_).or_default()?);
                        }
                        GeneratedField::PlayedEvaluation => {
                            if played_evaluation__.is_some() {
                                return Err(serde::de::Error::duplicate_field("playedEvaluation"));
                            }
                            played_evaluation__ = crate::json::Field(&mut map_).or_default()?;
                        }
                        GeneratedField::BestEvaluation => {
                            if best_evaluation__.is_some() {
                                return Err(serde::de::Error::duplicate_field("bestEvaluation"));
                            }
                            best_evaluation__ = crate::json::Field(&mut map_).or_default()?;
                        }
                        GeneratedField::BestLine => {
                            if best_line__.is_some() {
                                return Err(serde::de::Error::duplicate_field("bestLine"));
                            }
                            best_line__ = Some(crate::json::Field(&mut map_).or_default()?);
                        }
                        GeneratedField::WinLoss => {
                            if win_loss__.is_some() {
                                return Err(serde::de::Error::duplicate_field("winLoss"));
                            }
                            win_loss__ = 
                                crate::json::Field(&mut map_).or_default::<::std::option::Option<crate::json::Number<_>>>()?.map(|x| x.0)
                            ;
                        }
                        GeneratedField::PointsLoss => {
                            if points_loss__.is_some() {
                                return Err(serde::de::Error::duplicate_field("pointsLoss"));
                            }
                            points_loss__ = 
                                crate::json::Field(&mut map_).or_default::<::std::option::Option<crate::json::Number<_>>>()?.map(|x| x.0)
                            ;
                        }
                        GeneratedField::Judgement => {
                            if judgement__.is_some() {
                                return Err(serde::de::Error::duplicate_field("judgement"));
                            }
                            judgement__ = Some(crate::json::Field(&mut map_).or_default::<Judgement>()? as i32);
                        }
                        GeneratedField::LossError => {
                            if loss_error__.is_some() {
                                return Err(serde::de::Error::duplicate_field("lossError"));
                            }
                            loss_error__ = 
                                crate::json::Field(&mut map_).or_default::<::std::option::Option<crate::json::Number<_>>>()?.map(|x| x.0)
                            ;
                        }
                        GeneratedField::Verdict => {
                            if verdict__.is_some() {
                                return Err(serde::de::Error::duplicate_field("verdict"));
                            }
                            verdict__ = Some(crate::json::Field(&mut map_).or_default()?);
                        }
                        GeneratedField::BetterKind => {
                            if better_kind__.is_some() {
                                return Err(serde::de::Error::duplicate_field("betterKind"));
                            }
                            better_kind__ = Some(crate::json::Field(&mut map_).or_default::<TurnKind>()? as i32);
                        }
                        GeneratedField::Misplaced => {
                            if misplaced__.is_some() {
                                return Err(serde::de::Error::duplicate_field("misplaced"));
                            }
                            misplaced__ = Some(crate::json::Field(&mut map_).or_default()?);
                        }
                        GeneratedField::Ideas => {
                            if ideas__.is_some() {
                                return Err(serde::de::Error::duplicate_field("ideas"));
                            }
                            ideas__ = Some(crate::json::Field(&mut map_).or_default()?);
                        }
                        GeneratedField::SecondLook => {
                            if second_look__.is_some() {
                                return Err(serde::de::Error::duplicate_field("secondLook"));
                            }
                            second_look__ = Some(crate::json::Field(&mut map_).or_default()?);
                        }
                    }
                }
                Ok(TurnReview {
                    ply: ply__.unwrap_or_default(),
                    mover: mover__.unwrap_or_default(),
                    position: position__.unwrap_or_default(),
                    played: played__.unwrap_or_default(),
                    best: best__.unwrap_or_default(),
                    played_evaluation: played_evaluation__,
                    best_evaluation: best_evaluation__,
                    best_line: best_line__.unwrap_or_default(),
                    win_loss: win_loss__,
                    points_loss: points_loss__,
                    judgement: judgement__.unwrap_or_default(),
                    loss_error: loss_error__,
                    verdict: verdict__.unwrap_or_default(),
                    better_kind: better_kind__.unwrap_or_default(),
                    misplaced: misplaced__.unwrap_or_default(),
                    ideas: ideas__.unwrap_or_default(),
                    second_look: second_look__.unwrap_or_default(),
                })
            }
        }
        deserializer.deserialize_struct("sixfold.v1.TurnReview", FIELDS, GeneratedVisitor)
    }
}
impl serde::Serialize for UnstableCell {
    #[allow(deprecated)]
    fn serialize<S>(&self, serializer: S) -> std::result::Result<S::Ok, S::Error>
    where
        S: serde::Serializer,
    {
        use serde::ser::SerializeStruct;
        let mut len = 0;
        if !self.cell.is_empty() {
            len += 1;
        }
        if self.first_flips.is_some() {
            len += 1;
        }
        if self.second_flips.is_some() {
            len += 1;
        }
        let mut struct_ser = serializer.serialize_struct("sixfold.v1.UnstableCell", len)?;
        if !self.cell.is_empty() {
            struct_ser.serialize_field("cell", &self.cell)?;
        }
        if let Some(v) = self.first_flips.as_ref() {
            struct_ser.serialize_field("firstFlips", v)?;
        }
        if let Some(v) = self.second_flips.as_ref() {
            struct_ser.serialize_field("secondFlips", v)?;
        }
        struct_ser.end()
    }
}
impl<'de> serde::Deserialize<'de> for UnstableCell {
    #[allow(deprecated)]
    fn deserialize<D>(deserializer: D) -> std::result::Result<Self, D::Error>
    where
        D: serde::Deserializer<'de>,
    {
        const FIELDS: &[&str] = &[
            "cell",
            "first_flips",
            "firstFlips",
            "second_flips",
            "secondFlips",
        ];

        #[allow(clippy::enum_variant_names)]
        enum GeneratedField {
            Cell,
            FirstFlips,
            SecondFlips,
        }
        impl<'de> serde::Deserialize<'de> for GeneratedField {
            fn deserialize<D>(deserializer: D) -> std::result::Result<GeneratedField, D::Error>
            where
                D: serde::Deserializer<'de>,
            {
                struct GeneratedVisitor;

                impl serde::de::Visitor<'_> for GeneratedVisitor {
                    type Value = GeneratedField;

                    fn expecting(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                        write!(formatter, "expected one of: {:?}", &FIELDS)
                    }

                    #[allow(unused_variables)]
                    fn visit_str<E>(self, value: &str) -> std::result::Result<GeneratedField, E>
                    where
                        E: serde::de::Error,
                    {
                        match value {
                            "cell" => Ok(GeneratedField::Cell),
                            "firstFlips" | "first_flips" => Ok(GeneratedField::FirstFlips),
                            "secondFlips" | "second_flips" => Ok(GeneratedField::SecondFlips),
                            _ => Err(serde::de::Error::unknown_field(value, FIELDS)),
                        }
                    }
                }
                deserializer.deserialize_identifier(GeneratedVisitor)
            }
        }
        struct GeneratedVisitor;
        impl<'de> serde::de::Visitor<'de> for GeneratedVisitor {
            type Value = UnstableCell;

            fn expecting(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                formatter.write_str("struct sixfold.v1.UnstableCell")
            }

            fn visit_map<V>(self, mut map_: V) -> std::result::Result<UnstableCell, V::Error>
                where
                    V: serde::de::MapAccess<'de>,
            {
                let mut cell__ = None;
                let mut first_flips__ = None;
                let mut second_flips__ = None;
                while let Some(k) = map_.next_key()? {
                    match k {
                        GeneratedField::Cell => {
                            if cell__.is_some() {
                                return Err(serde::de::Error::duplicate_field("cell"));
                            }
                            cell__ = Some(crate::json::Field(&mut map_).or_default()?);
                        }
                        GeneratedField::FirstFlips => {
                            if first_flips__.is_some() {
                                return Err(serde::de::Error::duplicate_field("firstFlips"));
                            }
                            first_flips__ = 
                                crate::json::Field(&mut map_).or_default::<::std::option::Option<crate::json::Number<_>>>()?.map(|x| x.0)
                            ;
                        }
                        GeneratedField::SecondFlips => {
                            if second_flips__.is_some() {
                                return Err(serde::de::Error::duplicate_field("secondFlips"));
                            }
                            second_flips__ = 
                                crate::json::Field(&mut map_).or_default::<::std::option::Option<crate::json::Number<_>>>()?.map(|x| x.0)
                            ;
                        }
                    }
                }
                Ok(UnstableCell {
                    cell: cell__.unwrap_or_default(),
                    first_flips: first_flips__,
                    second_flips: second_flips__,
                })
            }
        }
        deserializer.deserialize_struct("sixfold.v1.UnstableCell", FIELDS, GeneratedVisitor)
    }
}
impl serde::Serialize for WriteRecordRequest {
    #[allow(deprecated)]
    fn serialize<S>(&self, serializer: S) -> std::result::Result<S::Ok, S::Error>
    where
        S: serde::Serializer,
    {
        use serde::ser::SerializeStruct;
        let mut len = 0;
        if !self.games.is_empty() {
            len += 1;
        }
        let mut struct_ser = serializer.serialize_struct("sixfold.v1.WriteRecordRequest", len)?;
        if !self.games.is_empty() {
            struct_ser.serialize_field("games", &self.games)?;
        }
        struct_ser.end()
    }
}
impl<'de> serde::Deserialize<'de> for WriteRecordRequest {
    #[allow(deprecated)]
    fn deserialize<D>(deserializer: D) -> std::result::Result<Self, D::Error>
    where
        D: serde::Deserializer<'de>,
    {
        const FIELDS: &[&str] = &[
            "games",
        ];

        #[allow(clippy::enum_variant_names)]
        enum GeneratedField {
            Games,
        }
        impl<'de> serde::Deserialize<'de> for GeneratedField {
            fn deserialize<D>(deserializer: D) -> std::result::Result<GeneratedField, D::Error>
            where
                D: serde::Deserializer<'de>,
            {
                struct GeneratedVisitor;

                impl serde::de::Visitor<'_> for GeneratedVisitor {
                    type Value = GeneratedField;

                    fn expecting(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                        write!(formatter, "expected one of: {:?}", &FIELDS)
                    }

                    #[allow(unused_variables)]
                    fn visit_str<E>(self, value: &str) -> std::result::Result<GeneratedField, E>
                    where
                        E: serde::de::Error,
                    {
                        match value {
                            "games" => Ok(GeneratedField::Games),
                            _ => Err(serde::de::Error::unknown_field(value, FIELDS)),
                        }
                    }
                }
                deserializer.deserialize_identifier(GeneratedVisitor)
            }
        }
        struct GeneratedVisitor;
        impl<'de> serde::de::Visitor<'de> for GeneratedVisitor {
            type Value = WriteRecordRequest;

            fn expecting(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                formatter.write_str("struct sixfold.v1.WriteRecordRequest")
            }

            fn visit_map<V>(self, mut map_: V) -> std::result::Result<WriteRecordRequest, V::Error>
                where
                    V: serde::de::MapAccess<'de>,
            {
                let mut games__ = None;
                while let Some(k) = map_.next_key()? {
                    match k {
                        GeneratedField::Games => {
                            if games__.is_some() {
                                return Err(serde::de::Error::duplicate_field("games"));
                            }
                            games__ = Some(crate::json::Field(&mut map_).or_default()?);
                        }
                    }
                }
                Ok(WriteRecordRequest {
                    games: games__.unwrap_or_default(),
                })
            }
        }
        deserializer.deserialize_struct("sixfold.v1.WriteRecordRequest", FIELDS, GeneratedVisitor)
    }
}
impl serde::Serialize for WriteRecordResponse {
    #[allow(deprecated)]
    fn serialize<S>(&self, serializer: S) -> std::result::Result<S::Ok, S::Error>
    where
        S: serde::Serializer,
    {
        use serde::ser::SerializeStruct;
        let mut len = 0;
        if !self.text.is_empty() {
            len += 1;
        }
        let mut struct_ser = serializer.serialize_struct("sixfold.v1.WriteRecordResponse", len)?;
        if !self.text.is_empty() {
            struct_ser.serialize_field("text", &self.text)?;
        }
        struct_ser.end()
    }
}
impl<'de> serde::Deserialize<'de> for WriteRecordResponse {
    #[allow(deprecated)]
    fn deserialize<D>(deserializer: D) -> std::result::Result<Self, D::Error>
    where
        D: serde::Deserializer<'de>,
    {
        const FIELDS: &[&str] = &[
            "text",
        ];

        #[allow(clippy::enum_variant_names)]
        enum GeneratedField {
            Text,
        }
        impl<'de> serde::Deserialize<'de> for GeneratedField {
            fn deserialize<D>(deserializer: D) -> std::result::Result<GeneratedField, D::Error>
            where
                D: serde::Deserializer<'de>,
            {
                struct GeneratedVisitor;

                impl serde::de::Visitor<'_> for GeneratedVisitor {
                    type Value = GeneratedField;

                    fn expecting(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                        write!(formatter, "expected one of: {:?}", &FIELDS)
                    }

                    #[allow(unused_variables)]
                    fn visit_str<E>(self, value: &str) -> std::result::Result<GeneratedField, E>
                    where
                        E: serde::de::Error,
                    {
                        match value {
                            "text" => Ok(GeneratedField::Text),
                            _ => Err(serde::de::Error::unknown_field(value, FIELDS)),
                        }
                    }
                }
                deserializer.deserialize_identifier(GeneratedVisitor)
            }
        }
        struct GeneratedVisitor;
        impl<'de> serde::de::Visitor<'de> for GeneratedVisitor {
            type Value = WriteRecordResponse;

            fn expecting(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                formatter.write_str("struct sixfold.v1.WriteRecordResponse")
            }

            fn visit_map<V>(self, mut map_: V) -> std::result::Result<WriteRecordResponse, V::Error>
                where
                    V: serde::de::MapAccess<'de>,
            {
                let mut text__ = None;
                while let Some(k) = map_.next_key()? {
                    match k {
                        GeneratedField::Text => {
                            if text__.is_some() {
                                return Err(serde::de::Error::duplicate_field("text"));
                            }
                            text__ = Some(crate::json::Field(&mut map_).or_default()?);
                        }
                    }
                }
                Ok(WriteRecordResponse {
                    text: text__.unwrap_or_default(),
                })
            }
        }
        deserializer.deserialize_struct("sixfold.v1.WriteRecordResponse", FIELDS, GeneratedVisitor)
    }
}
