//! Variables, structs and precision.

use super::scope_stack::Meaning;
use super::{Checker, Declared, Name, Specified};
use crate::options::{MAX_STRUCT_DEPTH, MAX_TOTAL_NUMBERS, MAX_VARIABLE_NUMBERS, Stage};
use crate::problem::{Cause, Result};
use crate::span::Span;
use crate::tree::{ExprId, ExprKind, Field, Storage, Struct, Variable, VariableId, hash};
use crate::types::{Base, Precision, Scalar, Type};

/// Which default precision a type takes, if it has a precision at all.
fn precision_class(base: Base) -> Option<usize> {
    match (base, base.scalar()) {
        (_, Some(Scalar::Float)) => Some(0),
        (_, Some(Scalar::Int)) => Some(1),
        (Base::Sampler2D, _) => Some(2),
        (Base::SamplerCube, _) => Some(3),
        _ => None,
    }
}

impl Checker<'_> {
    pub fn specify(&self, ty: Type, precision: Option<Precision>, span: Span) -> Result<Specified> {
        if precision.is_some() && precision_class(ty.base).is_none() {
            return Err(Cause::BadPrecision { ty: self.tree.type_name(ty) }.at(span));
        }
        Ok(Specified { ty, precision, span })
    }

    pub fn set_default_precision(
        &mut self,
        Specified { ty, precision, span }: Specified,
    ) -> Result<()> {
        match precision_class(ty.base) {
            Some(class) if self.tree.size(ty) == 1 && ty.array.is_none() => {
                self.scopes.precisions[class] = precision;
                Ok(())
            }
            _ => Err(Cause::BadPrecision { ty: self.tree.type_name(ty) }.at(span)),
        }
    }

    pub(super) fn precision(&self, specified: Specified) -> Result<Option<Precision>> {
        let Some(class) = precision_class(specified.ty.base) else { return Ok(None) };
        let precision = specified.precision.or(self.scopes.precisions[class]);
        precision.map(Some).ok_or_else(|| Cause::NoPrecision.at(specified.span))
    }

    pub fn array_length(&self, size: ExprId) -> Result<u32> {
        match self.constant_expression(size) {
            Some(&[length]) if self.ty(size) == Type::INT && length > 0.0 => Ok(length as u32),
            _ => Err(Cause::ArraySize.at(self.span(size))),
        }
    }

    /// Where a declaration with this qualifier keeps its variables.
    pub fn storage(
        &self,
        qualifier: Option<Storage>,
        is_invariant: bool,
        span: Span,
    ) -> Result<Storage> {
        let cause = match qualifier {
            _ if is_invariant && qualifier != Some(Storage::Varying) => Cause::BadInvariant,
            None => return Ok(if self.is_global() { Storage::Global } else { Storage::Local }),
            Some(Storage::Const) => return Ok(Storage::Const),
            Some(storage) if !self.is_global() => {
                Cause::OnlyGlobal { qualifier: storage.keyword() }
            }
            Some(Storage::Attribute) if self.stage == Stage::Fragment => {
                Cause::OtherStage { name: "attribute".into(), stage: Stage::Vertex }
            }
            Some(storage) => return Ok(storage),
        };
        Err(cause.at(span))
    }

    /// `float;` and `struct S { … };`
    pub fn empty_declaration(&self, specified: Specified, storage: Storage) -> Result<()> {
        self.precision(specified)?;
        match specified.ty.base {
            Base::Struct(_) => Ok(()),
            _ => self.check_interface_type(specified, storage),
        }
    }

    fn check_interface_type(
        &self,
        Specified { ty, span, .. }: Specified,
        storage: Storage,
    ) -> Result<()> {
        let is_allowed = match storage {
            Storage::Attribute => ty.scalar() == Some(Scalar::Float),
            Storage::Varying => ty.base.scalar() == Some(Scalar::Float),
            _ => true,
        };
        if is_allowed {
            return Ok(());
        }
        Err(Cause::BadType { qualifier: storage.keyword(), ty: self.tree.type_name(ty) }.at(span))
    }

    /// Adds a variable or a parameter to the tree, without giving its name a meaning.
    pub(super) fn add_variable(&mut self, declared: Declared) -> Result<VariableId> {
        let Declared { name, specified, storage, is_invariant } = declared;
        let ty = specified.ty;
        if ty.base == Base::Void {
            return Err(Cause::VoidVariable.at(specified.span));
        }
        self.check_interface_type(specified, storage)?;
        let can_be_sampler = matches!(storage, Storage::Uniform | Storage::In | Storage::ConstIn);
        if self.tree.has_sampler(ty) && !can_be_sampler {
            return Err(Cause::SamplerNotUniform.at(specified.span));
        }
        let precision = self.precision(specified)?;
        let size = self.tree.size(ty);
        self.variable_numbers = self.variable_numbers.saturating_add(size);
        if size > MAX_VARIABLE_NUMBERS && storage != Storage::Uniform {
            return Err(Cause::TooLarge { limit: MAX_VARIABLE_NUMBERS }.at(name.span));
        }
        if self.variable_numbers > MAX_TOTAL_NUMBERS {
            return Err(Cause::TooLarge { limit: MAX_TOTAL_NUMBERS }.at(name.span));
        }
        let variable = Variable::new(name.text, name.span, ty, storage);
        self.tree.variables.push(Variable { precision, is_invariant, ..variable });
        Ok(self.tree.variables.len() - 1)
    }

    pub fn declare_variable(
        &mut self,
        declared: Declared,
        value: Option<ExprId>,
    ) -> Result<VariableId> {
        let Declared { name, specified, storage, .. } = declared;
        let id = self.add_variable(declared)?;
        if let Some(value) = value {
            if !matches!(storage, Storage::Local | Storage::Global | Storage::Const) {
                let qualifier = storage.keyword();
                return Err(Cause::CannotInitialise { qualifier }.at(self.span(value)));
            }
            self.require(specified.ty, value)?;
            self.require_no_array(value)?;
        }
        match (storage, value.map(|value| (value, &self.tree.expressions[value].kind))) {
            (Storage::Const, Some((at, ExprKind::Constant(value))))
                if self.tree.expressions[at].is_fixed =>
            {
                self.tree.variables[id].constant = Some(value.clone());
            }
            (Storage::Const, Some((value, _))) => {
                return Err(Cause::NotConstant.at(self.span(value)));
            }
            (Storage::Const, None) if specified.ty.array.is_some() => {
                return Err(Cause::ArraySyntax.at(name.span));
            }
            (Storage::Const, None) => {
                return Err(Cause::ConstWithoutValue { name: name.text.into() }.at(name.span));
            }
            (Storage::Global, Some(_)) => self.check_global_initialiser()?,
            _ => {}
        }
        self.bind(name, Meaning::Variable(id))?;
        Ok(id)
    }

    /// The specification asks for a constant. Browsers also take uniforms and other globals.
    /// This looks at all that has just been read, since a part that folding has dropped counts too.
    fn check_global_initialiser(&mut self) -> Result<()> {
        let first = std::mem::replace(&mut self.first_unclaimed, self.tree.expressions.len());
        let culprit = self.tree.expressions[first..].iter().find(|expr| match expr.kind {
            ExprKind::Variable(id) => {
                !matches!(self.tree.variables[id].storage, Storage::Global | Storage::Uniform)
            }
            ExprKind::Call(_)
            | ExprKind::Texture(_)
            | ExprKind::Assign(_)
            | ExprKind::Step { .. } => true,
            _ => false,
        });
        culprit.map_or(Ok(()), |expr| Err(Cause::GlobalInitialiser.at(expr.span)))
    }

    /// `invariant name;`
    pub fn make_invariant(&mut self, name: Name) -> Result<()> {
        let Some(Meaning::Variable(id)) = self.look_up(name.text) else {
            return Err(self.undeclared(name));
        };
        let is_allowed = match self.tree.variables[id].storage {
            Storage::Varying | Storage::BuiltInOutput => true,
            _ => matches!(name.text, "gl_FragCoord" | "gl_PointCoord"),
        };
        if !is_allowed || !self.is_global() {
            return Err(Cause::BadInvariant.at(name.span));
        }
        self.tree.variables[id].is_invariant = true;
        Ok(())
    }

    pub fn declare_struct(&mut self, name: Name, fields: &[(Name, Specified)]) -> Result<Type> {
        let id = self.tree.structs.len() as u32;
        let mut it = Struct {
            name: name.text.into(),
            fields: Vec::new(),
            size: 0,
            depth: 1,
            has_array: false,
            has_sampler: false,
            fingerprint: hash(0, name.text.as_bytes()),
            precisions: 0,
        };
        for &(field, specified) in fields {
            let (ty, key) = (specified.ty, format!("{id}.{}", field.text));
            if let Some(first) = self.fields.insert(key, it.fields.len()) {
                return Err(self.redeclared(field, fields[first].0.span));
            }
            if ty.base == Base::Void {
                return Err(Cause::VoidVariable.at(specified.span));
            }
            let (precision, inner) = (self.precision(specified)?, self.tree.struct_of(ty));
            it.fields.push(Field { name: field.text.into(), ty, offset: it.size });
            it.size = it.size.saturating_add(self.tree.size(ty));
            it.depth = it.depth.max(1 + inner.map_or(0, |inner| inner.depth));
            it.has_array |= self.tree.has_array(ty);
            it.has_sampler |= self.tree.has_sampler(ty);
            it.fingerprint = hash(
                hash(it.fingerprint, field.text.as_bytes()),
                &self.tree.fingerprint(ty).to_le_bytes(),
            );
            let own = inner.map_or(precision.map_or(0, |it| it as u64), |inner| inner.precisions);
            it.precisions = hash(it.precisions, &own.to_le_bytes());
            if it.depth > MAX_STRUCT_DEPTH {
                return Err(Cause::StructTooDeep.at(specified.span));
            }
            if it.size > MAX_TOTAL_NUMBERS {
                return Err(Cause::TooLarge { limit: MAX_TOTAL_NUMBERS }.at(field.span));
            }
        }
        self.tree.structs.push(it);
        self.bind(name, Meaning::Struct(id))?;
        Ok(Type::of(Base::Struct(id)))
    }
}
